package java.lang.annotation;

/** Says where an annotation may appear. */
public @interface Target {
  ElementType[] value();
}
