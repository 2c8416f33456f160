package shufflelab.commons;

import java.lang.reflect.Array;
import java.lang.reflect.Field;

/** Both HashCodeBuilders. B is the subclass, so that calls can be chained. */
public abstract class Hashing<B extends Hashing<B>> {
  private final int multiplier;
  private int total;

  protected Hashing(int initial, int multiplier) {
    if (initial % 2 == 0) throw new IllegalArgumentException("HashCodeBuilder requires an odd initial value");
    if (multiplier % 2 == 0) throw new IllegalArgumentException("HashCodeBuilder requires an odd multiplier");
    this.multiplier = multiplier;
    total = initial;
  }

  public B append(boolean value) { return append(value ? 0 : 1); }
  public B append(long value) { return append((int) (value ^ value >> 32)); }
  public B append(float value) { return append(Float.floatToIntBits(value)); }
  public B append(double value) { return append(Double.doubleToLongBits(value)); }
  public B appendSuper(int superHashCode) { return append(superHashCode); }
  public int toHashCode() { return total; }
  public int hashCode() { return total; }

  public B append(int value) {
    total = total * multiplier + value;
    return (B) this;
  }

  public B append(Object value) {
    if (value == null || !value.getClass().isArray()) return append(value == null ? 0 : value.hashCode());
    for (int i = 0; i < Array.getLength(value); i++) {
      if (value instanceof boolean[] flags) {
        append(flags[i]);
      } else {
        append(Array.get(value, i));
      }
    }
    return (B) this;
  }

  protected final int hashFields(Object object, boolean byName, boolean withTransients, String... excluded) {
    for (Field field : Fields.of(object.getClass(), byName, withTransients, excluded)) {
      append(Fields.read(field, object));
    }
    return total;
  }
}
