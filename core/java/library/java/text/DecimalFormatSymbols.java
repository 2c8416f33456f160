package java.text;

import java.io.Serializable;
import java.util.Locale;
import java.util.Objects;
import shufflelab.text.NumberSymbols;

/** The characters in a locale's numbers. */
public class DecimalFormatSymbols implements Cloneable, Serializable {
  private final Locale locale;
  char decimalSeparator;
  char groupingSeparator;
  char minusSign = '-';
  char percent = '%';
  char perMill = '\u2030';
  String infinity = "\u221e";
  String notANumber = "NaN";
  String exponentSeparator = "E";
  private String currencySymbol;

  public DecimalFormatSymbols() { this(Locale.getDefault(Locale.Category.FORMAT)); }

  public DecimalFormatSymbols(Locale locale) {
    this.locale = Objects.requireNonNull(locale);
    NumberSymbols symbols = NumberSymbols.of(locale);
    decimalSeparator = symbols.decimalSeparator;
    groupingSeparator = symbols.groupingSeparator;
  }

  public static final DecimalFormatSymbols getInstance() { return new DecimalFormatSymbols(); }
  public static final DecimalFormatSymbols getInstance(Locale locale) { return new DecimalFormatSymbols(locale); }

  /** The pattern of percentages, that of money, and the currency's symbol and code. */
  static String[] conventions(Locale locale) {
    String row = switch (locale.toLanguageTag()) {
      case "en-US" -> "#,##0%|¤#,##0.00|$|USD";
      case "en-CA" -> "#,##0%|¤#,##0.00|$|CAD";
      case "en-GB" -> "#,##0%|¤#,##0.00|£|GBP";
      case "zh-CN" -> "#,##0%|¤#,##0.00|¥|CNY";
      case "ja-JP" -> "#,##0%|¤#,##0|\uffe5|JPY";
      case "en", "zh" -> "#,##0%|¤#,##0.00|¤|XXX";
      case "und" -> "#,##0%|¤\u00a0#,##0.00|¤|XXX";
      case "de-DE", "fr-FR" -> "#,##0\u00a0%|#,##0.00\u00a0¤|€|EUR";
      case "it-IT" -> "#,##0%|#,##0.00\u00a0¤|€|EUR";
      default -> throw new UnsupportedOperationException(
          "ShuffleLab does not know the percentages and money of the locale " + locale);
    };
    return row.split("\\|");
  }

  public Locale getLocale() { return locale; }
  public char getZeroDigit() { return '0'; }
  public char getDigit() { return '#'; }
  public char getPatternSeparator() { return ';'; }
  public char getDecimalSeparator() { return decimalSeparator; }
  public void setDecimalSeparator(char separator) { decimalSeparator = separator; }
  public char getGroupingSeparator() { return groupingSeparator; }
  public void setGroupingSeparator(char separator) { groupingSeparator = separator; }
  public char getMinusSign() { return minusSign; }
  public void setMinusSign(char sign) { minusSign = sign; }
  public char getPercent() { return percent; }
  public void setPercent(char sign) { percent = sign; }
  public char getPerMill() { return perMill; }
  public void setPerMill(char sign) { perMill = sign; }
  public String getInfinity() { return infinity; }
  public void setInfinity(String text) { infinity = text; }
  public String getNaN() { return notANumber; }
  public void setNaN(String text) { notANumber = text; }
  public String getExponentSeparator() { return exponentSeparator; }
  public void setExponentSeparator(String text) { exponentSeparator = Objects.requireNonNull(text); }
  public String getCurrencySymbol() { return currencySymbol != null ? currencySymbol : conventions(locale)[2]; }
  public void setCurrencySymbol(String symbol) { currencySymbol = symbol; }
  public String getInternationalCurrencySymbol() { return conventions(locale)[3]; }

  public Object clone() {
    try {
      return super.clone();
    } catch (CloneNotSupportedException e) {
      throw new InternalError(e);
    }
  }
}
