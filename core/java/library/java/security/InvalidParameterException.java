package java.security;

/** A method was given an argument that it cannot use. */
public class InvalidParameterException extends IllegalArgumentException {
  public InvalidParameterException() {}
  public InvalidParameterException(String message) { super(message); }
  public InvalidParameterException(String message, Throwable cause) { super(message, cause); }
  public InvalidParameterException(Throwable cause) { super(cause); }
}
