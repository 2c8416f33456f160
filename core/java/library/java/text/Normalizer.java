package java.text;

/** Brings text into one of Unicode's normalization forms. */
public final class Normalizer {
  /** D decomposes and C composes again; K also replaces compatibility characters, such as ligatures. */
  public enum Form { NFD, NFC, NFKD, NFKC }

  private Normalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return convert(text.toString(), form.name().contains("K"), form.name().endsWith("C"));
  }

  public static boolean isNormalized(CharSequence text, Form form) { return normalize(text, form).contentEquals(text); }

  private static native String convert(String text, boolean usesCompatibility, boolean composes);
}
