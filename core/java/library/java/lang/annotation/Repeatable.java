package java.lang.annotation;

/** Marks an annotation that may appear several times, and names its container. */
public @interface Repeatable {
  Class<? extends Annotation> value();
}
