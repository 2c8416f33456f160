package java.io;

/** A string is too long for writeUTF, or malformed for readUTF. */
public class UTFDataFormatException extends IOException {
  public UTFDataFormatException() {}

  public UTFDataFormatException(String message) {
    super(message);
  }
}
