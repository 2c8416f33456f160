package java.nio.charset;

/** There is no charset of this name. */
public class UnsupportedCharsetException extends IllegalArgumentException {
  private final String charsetName;

  public UnsupportedCharsetException(String charsetName) {
    super(String.valueOf(charsetName));
    this.charsetName = charsetName;
  }

  public String getCharsetName() { return charsetName; }
}
