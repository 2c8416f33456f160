package org.apache.commons.codec;

/** A text is not in the code that it was read as. */
public class DecoderException extends Exception {
  public DecoderException() {}
  public DecoderException(String message) { super(message); }
  public DecoderException(String message, Throwable cause) { super(message, cause); }
  public DecoderException(Throwable cause) { super(cause); }
}
