package shufflelab.job;

/** Numbers in the names of files and tasks. */
public final class Numbers {
  private Numbers() {}

  public static String padded(int number, int digits) {
    String text = String.valueOf(number);
    while (text.length() < digits) text = "0" + text;
    return text;
  }
}
