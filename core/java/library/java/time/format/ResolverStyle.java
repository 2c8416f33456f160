package java.time.format;

/** How parsing treats a value out of range. */
public enum ResolverStyle { STRICT, SMART, LENIENT }
