package shufflelab.text;

import java.util.Locale;

/** How a locale separates a number's fraction and its groups of three digits. */
public final class NumberSymbols {
  public final char decimalSeparator;
  public final char groupingSeparator;

  private NumberSymbols(char decimalSeparator, char groupingSeparator) {
    this.decimalSeparator = decimalSeparator;
    this.groupingSeparator = groupingSeparator;
  }

  /** Null stands for no locale. Throws for a locale whose symbols are not known here. */
  public static NumberSymbols of(Locale locale) {
    if (locale == null || locale == Locale.US) return new NumberSymbols('.', ',');
    return switch (locale.toLanguageTag()) {
      case "und", "en", "en-US", "en-GB", "en-CA", "en-AU", "en-IN", "es-MX", "zh", "zh-CN", "zh-TW", "ja", "ja-JP",
          "ko", "ko-KR" -> new NumberSymbols('.', ',');
      case "de", "de-DE", "it", "it-IT", "es", "es-ES", "pt", "pt-BR", "nl", "nl-NL", "tr", "tr-TR" ->
          new NumberSymbols(',', '.');
      case "fr", "fr-FR" -> new NumberSymbols(',', '\u202f');
      case "fr-CA", "pt-PT", "ru", "ru-RU", "pl", "pl-PL" -> new NumberSymbols(',', '\u00a0');
      case "de-CH" -> new NumberSymbols('.', '\u2019');
      default ->
        throw new UnsupportedOperationException("ShuffleLab does not know the numbers of the locale " + locale);
    };
  }
}
