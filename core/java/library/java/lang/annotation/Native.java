package java.lang.annotation;

/** Marks a constant that native code uses. */
public @interface Native {}
