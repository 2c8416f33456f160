package java.lang.reflect;

/** A Java type. */
public interface Type {
  default String getTypeName() {
    return toString();
  }
}
