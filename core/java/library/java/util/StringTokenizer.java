package java.util;

/** Breaks a string into the tokens between delimiter characters. */
public class StringTokenizer implements Enumeration<Object> {
  private final String text;
  private final boolean returnDelimiters;
  private String delimiters;
  private int position;

  public StringTokenizer(String text) { this(text, " \t\n\r\f", false); }
  public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

  public StringTokenizer(String text, String delimiters, boolean returnDelimiters) {
    if (text == null) throw new NullPointerException("Cannot invoke \"String.length()\" because \"str\" is null");
    this.text = text;
    this.delimiters = delimiters;
    this.returnDelimiters = returnDelimiters;
  }

  public native boolean hasMoreTokens();
  public native String nextToken();
  public native int countTokens();
  public boolean hasMoreElements() { return hasMoreTokens(); }
  public Object nextElement() { return nextToken(); }

  public String nextToken(String delimiters) {
    this.delimiters = delimiters;
    return nextToken();
  }
}
