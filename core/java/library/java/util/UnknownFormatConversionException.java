package java.util;

/** A format string has a conversion that does not exist. */
public class UnknownFormatConversionException extends IllegalFormatException {
  private final String conversion;

  public UnknownFormatConversionException(String conversion) {
    super("Conversion = '" + conversion + "'");
    this.conversion = conversion;
  }

  public String getConversion() { return conversion; }
}
