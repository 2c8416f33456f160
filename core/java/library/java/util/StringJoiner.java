package java.util;

/** Joins pieces of text with a delimiter, between an optional prefix and suffix. */
public final class StringJoiner {
  private final String delimiter;
  private final String prefix;
  private final String suffix;
  private StringBuilder pieces;
  private String emptyValue;

  public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

  public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
    this.delimiter = Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
    this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
  }

  public StringJoiner setEmptyValue(CharSequence emptyValue) {
    this.emptyValue = Objects.requireNonNull(emptyValue, "The empty value must not be null").toString();
    return this;
  }

  public StringJoiner add(CharSequence piece) {
    if (pieces == null) {
      pieces = new StringBuilder(prefix);
    } else {
      pieces.append(delimiter);
    }
    pieces.append(String.valueOf(piece));
    return this;
  }

  public StringJoiner merge(StringJoiner other) {
    return other.pieces == null ? this : add(other.pieces.substring(other.prefix.length()));
  }

  public int length() { return pieces == null ? toString().length() : pieces.length() + suffix.length(); }

  public String toString() {
    if (pieces != null) return pieces.toString().concat(suffix);
    return emptyValue != null ? emptyValue : prefix + suffix;
  }
}
