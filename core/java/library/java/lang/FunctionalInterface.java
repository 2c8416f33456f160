package java.lang;

/** Marks an interface that lambdas are meant to implement. */
public @interface FunctionalInterface {}
