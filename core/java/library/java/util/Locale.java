package java.util;

import java.io.Serializable;

/** A language and region. The default is US English, whatever the machine's is. */
public final class Locale implements Cloneable, Serializable {
  public static final Locale ROOT = new Locale("");
  public static final Locale ENGLISH = new Locale("en");
  public static final Locale FRENCH = new Locale("fr");
  public static final Locale GERMAN = new Locale("de");
  public static final Locale ITALIAN = new Locale("it");
  public static final Locale JAPANESE = new Locale("ja");
  public static final Locale KOREAN = new Locale("ko");
  public static final Locale CHINESE = new Locale("zh");
  public static final Locale SIMPLIFIED_CHINESE = new Locale("zh", "CN");
  public static final Locale TRADITIONAL_CHINESE = new Locale("zh", "TW");
  public static final Locale FRANCE = new Locale("fr", "FR");
  public static final Locale GERMANY = new Locale("de", "DE");
  public static final Locale ITALY = new Locale("it", "IT");
  public static final Locale JAPAN = new Locale("ja", "JP");
  public static final Locale KOREA = new Locale("ko", "KR");
  public static final Locale UK = new Locale("en", "GB");
  public static final Locale US = new Locale("en", "US");
  public static final Locale CANADA = new Locale("en", "CA");
  public static final Locale CANADA_FRENCH = new Locale("fr", "CA");
  public static final Locale CHINA = SIMPLIFIED_CHINESE;
  public static final Locale PRC = SIMPLIFIED_CHINESE;
  public static final Locale TAIWAN = TRADITIONAL_CHINESE;

  /** The uses that each have a default locale. */
  public enum Category { DISPLAY, FORMAT }

  private static Locale general = US;
  private static Locale forDisplay = US;
  private static Locale forFormat = US;

  private final String language;
  private final String country;
  private final String variant;

  public Locale(String language) { this(language, "", ""); }
  public Locale(String language, String country) { this(language, country, ""); }

  public Locale(String language, String country, String variant) {
    String code = language.toLowerCase();
    this.language = switch (code) {
      case "iw" -> "he";
      case "ji" -> "yi";
      case "in" -> "id";
      default -> code;
    };
    this.country = country.toUpperCase();
    this.variant = Objects.requireNonNull(variant);
  }

  public static Locale of(String language) { return new Locale(language); }
  public static Locale of(String language, String country) { return new Locale(language, country); }
  public static Locale of(String language, String country, String variant) {
    return new Locale(language, country, variant);
  }

  public static Locale forLanguageTag(String tag) {
    String[] parts = tag.split("-", 2);
    if (!parts[0].matches("[a-zA-Z]{2,8}")) return ROOT;
    String country = parts.length > 1 ? parts[1] : "";
    if (!country.matches("|[a-zA-Z]{2}|[0-9]{3}")) {
      throw new UnsupportedOperationException("ShuffleLab reads only a language and a region from a tag: " + tag);
    }
    return new Locale(parts[0].equalsIgnoreCase("und") ? "" : parts[0], country);
  }

  public static Locale getDefault() { return general; }
  public static Locale getDefault(Category category) { return category == Category.FORMAT ? forFormat : forDisplay; }

  public static void setDefault(Locale locale) {
    setDefault(Category.DISPLAY, locale);
    setDefault(Category.FORMAT, locale);
    general = locale;
  }

  public static void setDefault(Category category, Locale locale) {
    Objects.requireNonNull(locale, "Can't set default locale to NULL");
    if (category == Category.FORMAT) {
      forFormat = locale;
    } else {
      forDisplay = locale;
    }
  }

  public String getLanguage() { return language; }
  public String getCountry() { return country; }
  public String getVariant() { return variant; }
  public String getScript() { return ""; }
  public boolean hasExtensions() { return false; }
  public Locale stripExtensions() { return this; }

  public String toLanguageTag() {
    return (language.isEmpty() ? "und" : language) + (country.isEmpty() ? "" : "-" + country)
        + (variant.isEmpty() ? "" : "-" + variant);
  }

  public Object clone() { return new Locale(language, country, variant); }
  public int hashCode() { return (language.hashCode() * 31 * 31 + country.hashCode()) * 31 + variant.hashCode(); }

  public boolean equals(Object other) {
    return other instanceof Locale locale && language.equals(locale.language) && country.equals(locale.country)
        && variant.equals(locale.variant);
  }

  public String toString() {
    if (language.isEmpty() && country.isEmpty()) return "";
    if (!variant.isEmpty()) return language + "_" + country + "_" + variant;
    return country.isEmpty() ? language : language + "_" + country;
  }
}
