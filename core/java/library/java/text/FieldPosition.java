package java.text;

/** Names a field of formatted text. Formats accept one, but do not say where the field went. */
public class FieldPosition {
  private final int field;

  public FieldPosition(int field) { this.field = field; }

  public int getField() { return field; }
}
