package shufflelab.lang;

/** Seeds for generators that were given none. They follow from the run's seed, so a task can be replayed. */
public final class Seeds {
  private Seeds() {}

  public static native long next();
}
