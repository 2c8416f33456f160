package java.text;

/** Where parsing goes on, and where it failed. */
public class ParsePosition {
  int index;
  int errorIndex = -1;

  public ParsePosition(int index) { this.index = index; }

  public int getIndex() { return index; }
  public void setIndex(int index) { this.index = index; }
  public int getErrorIndex() { return errorIndex; }
  public void setErrorIndex(int errorIndex) { this.errorIndex = errorIndex; }
  public boolean equals(Object other) {
    return other instanceof ParsePosition p && index == p.index && errorIndex == p.errorIndex;
  }
  public int hashCode() { return errorIndex << 16 | index; }
  public String toString() { return getClass().getName() + "[index=" + index + ",errorIndex=" + errorIndex + "]"; }
}
