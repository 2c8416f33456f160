package shufflelab.commons;

import java.lang.reflect.Field;

/** Both ToStringBuilders. B is the subclass, so that calls can be chained. */
public abstract class Description<B extends Description<B>> {
  private static final String NULL = "<null>";

  private final Object object;
  private final DescriptionStyle style;
  private final StringBuilder text = new StringBuilder();

  protected Description(Object object, DescriptionStyle style) {
    this.object = object;
    this.style = style;
    if (object != null) text.append(style.opening(object));
  }

  public Object getObject() { return object; }
  public B append(Object value) { return append(null, value); }

  public B append(String field, Object value) {
    text.append(style.label(field)).append(ArrayFunctions.toString(value, NULL)).append(style.separator());
    return (B) this;
  }

  public String toString() {
    return object == null ? text + NULL : StringEdits.removeEnd(text.toString(), style.separator()) + style.closing();
  }

  protected final String describeFields(boolean byName, boolean withTransients) {
    if (object == null) return toString();
    if (object.getClass().isArray()) return append(object).toString();
    for (Field field : Fields.of(object.getClass(), byName, withTransients)) {
      append(field.getName(), Fields.read(field, object));
    }
    return toString();
  }
}
