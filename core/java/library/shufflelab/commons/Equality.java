package shufflelab.commons;

import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Objects;

/** Both EqualsBuilders. B is the subclass, so that calls can be chained. */
public abstract class Equality<B extends Equality<B>> {
  private boolean isEqual = true;

  public static boolean reflectionEquals(Object a, Object b, boolean withTransients) {
    return compare(a, b, withTransients);
  }

  public static boolean reflectionEquals(Object a, Object b, String... excluded) {
    return compare(a, b, false, excluded);
  }

  public static boolean reflectionEquals(Object a, Object b, Collection<String> excluded) {
    return compare(a, b, false, excluded.toArray(new String[0]));
  }

  public B append(Object a, Object b) { return appendSuper(isEqual && Objects.deepEquals(a, b)); }
  public B append(boolean a, boolean b) { return appendSuper(a == b); }
  public B append(long a, long b) { return appendSuper(a == b); }
  public B append(float a, float b) { return appendSuper(Float.compare(a, b) == 0); }
  public B append(double a, double b) { return appendSuper(Double.compare(a, b) == 0); }
  public boolean isEquals() { return isEqual; }
  public void reset() { isEqual = true; }

  public B appendSuper(boolean alsoEqual) {
    isEqual &= alsoEqual;
    return (B) this;
  }

  private static boolean compare(Object a, Object b, boolean withTransients, String... excluded) {
    if (a == b || a == null || b == null) return a == b;
    if (a.getClass().isArray() || a.getClass().getName().startsWith("java.")) return Objects.deepEquals(a, b);
    Class<?> narrower = a.getClass().isInstance(b) ? b.getClass() : a.getClass();
    if (!a.getClass().isInstance(b) && !b.getClass().isInstance(a)) return false;
    for (Field field : Fields.of(narrower, false, withTransients, excluded)) {
      Class<?> owner = field.getDeclaringClass();
      if (!owner.isInstance(a) || !owner.isInstance(b)) return false;
      if (!Objects.deepEquals(Fields.read(field, a), Fields.read(field, b))) return false;
    }
    return true;
  }
}
