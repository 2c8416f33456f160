package java.lang.annotation;

/** The supertype of every annotation. */
public interface Annotation {
  Class<? extends Annotation> annotationType();
}
