package java.nio.charset;

/** No charset can have this name. */
public class IllegalCharsetNameException extends IllegalArgumentException {
  private final String charsetName;

  public IllegalCharsetNameException(String charsetName) {
    super(String.valueOf(charsetName));
    this.charsetName = charsetName;
  }

  public String getCharsetName() { return charsetName; }
}
