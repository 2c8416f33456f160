package java.util.zip;

/** Deflated data is malformed. */
public class DataFormatException extends Exception {
  public DataFormatException() {}

  public DataFormatException(String message) {
    super(message);
  }
}
