package java.time.format;

/** How much a locale's date pattern says. */
public enum FormatStyle { FULL, LONG, MEDIUM, SHORT }
