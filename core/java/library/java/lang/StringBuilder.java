package java.lang;

import java.io.Serializable;

/** Text that can be changed in place. */
public final class StringBuilder extends AbstractStringBuilder<StringBuilder>
    implements Serializable, Comparable<StringBuilder> {
  public StringBuilder() { super(SPARE_CAPACITY); }
  public StringBuilder(int capacity) { super(capacity); }
  public StringBuilder(String text) { this((CharSequence) text); }

  public StringBuilder(CharSequence text) {
    super(text.length() + SPARE_CAPACITY);
    append(text);
  }

  public int compareTo(StringBuilder other) { return CharSequence.compare(this, other); }
}
