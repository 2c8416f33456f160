package support;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;

/** Makes a call many times with seeded arguments, and prints one digest of its results. */
public final class Draws {
  /** Set to see each call that a digest covers. */
  private static final boolean SHOWS_CALLS = false;
  private static final StringBuilder arguments = new StringBuilder();

  public static Random random;
  public static int callsPerCheck;
  /** Off for the libraries whose exceptions have other messages here. */
  public static boolean comparesMessages = true;

  public static void check(String name, Callable<Object> call) {
    random = new Random(name.hashCode());
    int digest = 0;
    for (int i = 0; i < callsPerCheck; i++) {
      arguments.setLength(0);
      String result;
      try {
        result = Arrays.deepToString(new Object[] {call.call()});
      } catch (Exception e) {
        result = comparesMessages ? e.toString() : e.getClass().getName();
      }
      digest = digest * 31 + result.hashCode();
      if (SHOWS_CALLS) System.out.println(name + arguments + " " + result);
    }
    System.out.println(name + " " + digest);
  }

  /** Marks a drawn argument, to be shown with its call. */
  public static <T> T noted(T value) {
    if (SHOWS_CALLS) arguments.append(Arrays.deepToString(new Object[] {value}));
    return value;
  }

  /** A text of at most so many pieces. */
  public static String pick(int most, String... pieces) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(most + 1); count > 0; count--) text.append(one(pieces));
    return noted(text.toString());
  }

  public static String one(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
