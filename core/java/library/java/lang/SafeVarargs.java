package java.lang;

/** Promises that a method does nothing unsafe with its generic varargs. */
public @interface SafeVarargs {}
