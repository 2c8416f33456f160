package java.io;

/** No charset has this name. */
public class UnsupportedEncodingException extends IOException {
  public UnsupportedEncodingException() {}

  public UnsupportedEncodingException(String message) {
    super(message);
  }
}
