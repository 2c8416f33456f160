package shufflelab.hadoop;

/** How far a reader has come through its split. */
public final class SplitProgress {
  private SplitProgress() {}

  public static float of(long start, long position, long end) {
    return start == end ? 0 : Math.min(1, (position - start) / (float) (end - start));
  }
}
