package shufflelab.commons;

import java.util.concurrent.ThreadLocalRandom;

/** What commons-lang's and commons-lang3's RandomStringUtils share. They inherit it. */
public abstract class RandomTexts {
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  private static final String DIGITS = "0123456789";

  public static String randomAlphabetic(int count) { return random(count, LETTERS); }
  public static String randomAlphanumeric(int count) { return random(count, LETTERS + DIGITS); }
  public static String randomNumeric(int count) { return random(count, DIGITS); }

  public static String random(int count, String choices) {
    if (count < 0) throw new IllegalArgumentException("Requested random string length " + count + " is less than 0.");
    char[] drawn = new char[count];
    for (int i = 0; i < count; i++) drawn[i] = choices.charAt(ThreadLocalRandom.current().nextInt(choices.length()));
    return new String(drawn);
  }
}
