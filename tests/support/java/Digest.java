package support;

import java.util.Random;

/** Folds the outcomes of many calls into one number, which the test prints when it likes. */
public final class Digest {
  public static final Random random = new Random(7);
  public static int digest;

  public static void note(Outcomes.Call call) {
    digest = digest * 31 + Outcomes.outcome(call).hashCode();
  }

  public static <T> T any(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
