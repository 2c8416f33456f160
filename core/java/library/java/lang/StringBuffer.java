package java.lang;

import java.io.Serializable;

/** Text that can be changed in place, and shared between threads. */
public final class StringBuffer extends AbstractStringBuilder<StringBuffer>
    implements Serializable, Comparable<StringBuffer> {
  public StringBuffer() { super(SPARE_CAPACITY); }
  public StringBuffer(int capacity) { super(capacity); }
  public StringBuffer(String text) { this((CharSequence) text); }

  public StringBuffer(CharSequence text) {
    super(text.length() + SPARE_CAPACITY);
    append(text);
  }

  public int compareTo(StringBuffer other) { return CharSequence.compare(this, other); }
}
