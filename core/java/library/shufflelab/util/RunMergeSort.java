package shufflelab.util;

import java.util.Arrays;
import java.util.Comparator;

/**
 * The stable sort of objects: Tim Peters's merging of natural runs. It asks the comparator what Java's sort asks, in
 * the same order, so a comparator that breaks its contract gets the same result or the same exception.
 */
public final class RunMergeSort {
  private static final int SHORTEST_MERGED = 32;
  private static final int LONG_STREAK = 7;
  /** Pending runs shrink like Fibonacci numbers, so no array has more. */
  private static final int MAX_PENDING_RUNS = 49;

  private final Object[] items;
  private final Comparator<Object> order;
  /** Pending run i spans bounds[i] to bounds[i + 1]. */
  private final int[] bounds = new int[MAX_PENDING_RUNS + 1];
  private int runCount;
  private int streakToGallop = LONG_STREAK;

  private RunMergeSort(Object[] items, Comparator<Object> order) {
    this.items = items;
    this.order = order;
  }

  /** A null comparator stands for the natural order. */
  public static void sort(Object[] items, int from, int to, Comparator<?> comparator) {
    if (to - from < 2) return;
    Comparator<Object> order = (Comparator<Object>) comparator;
    if (to - from < SHORTEST_MERGED) insert(items, from, findRun(items, from, to, order), to, order);
    else new RunMergeSort(items, order).mergeRuns(from, to);
  }

  /** Returns the end of the run at from, which it turns round if it descends. */
  private static int findRun(Object[] items, int from, int to, Comparator<Object> order) {
    if (to - from == 1) return to;
    boolean descends = Orders.compare(order, items[from + 1], items[from]) < 0;
    int end = from + 2;
    while (end < to && (Orders.compare(order, items[end], items[end - 1]) < 0) == descends) end++;
    for (int low = from, high = end - 1; descends && low < high; low++, high--) {
      Object swapped = items[low];
      items[low] = items[high];
      items[high] = swapped;
    }
    return end;
  }

  /** Extends the sorted range from..sortedEnd up to `to`, by binary insertion. */
  private static void insert(Object[] items, int from, int sortedEnd, int to, Comparator<Object> order) {
    for (int next = sortedEnd; next < to; next++) {
      Object item = items[next];
      int low = from;
      int high = next;
      while (low < high) {
        int middle = (low + high) >>> 1;
        Object other = items[middle];
        if ((order == null ? ((Comparable<Object>) item).compareTo(other) : order.compare(item, other)) < 0) {
          high = middle;
        }
        else low = middle + 1;
      }
      System.arraycopy(items, low, items, low + 1, next - low);
      items[low] = item;
    }
  }

  private void mergeRuns(int from, int to) {
    int halvings = 0;
    while ((to - from) >> halvings >= SHORTEST_MERGED) halvings++;
    int shortestRun = ((to - from - 1) >> halvings) + 1;
    bounds[0] = from;
    for (int start = from; start < to; start = bounds[runCount]) {
      int naturalEnd = findRun(items, start, to, order);
      int end = Math.max(naturalEnd, start + Math.min(shortestRun, to - start));
      insert(items, start, naturalEnd, end, order);
      bounds[++runCount] = end;
      while (isUnbalanced()) mergeNewest();
    }
    while (runCount > 1) mergeNewest();
  }

  /** The length of a pending run; age 0 is the newest. */
  private int lengthOf(int age) {
    return bounds[runCount - age] - bounds[runCount - age - 1];
  }

  private boolean isUnbalanced() {
    return runCount > 1 && lengthOf(1) <= lengthOf(0)
        || runCount > 2 && lengthOf(2) <= lengthOf(1) + lengthOf(0)
        || runCount > 3 && lengthOf(3) <= lengthOf(2) + lengthOf(1);
  }

  /** Merges the second newest run with its shorter neighbour. */
  private void mergeNewest() {
    int joint = runCount > 2 && lengthOf(2) < lengthOf(0) ? runCount - 2 : runCount - 1;
    int from = bounds[joint - 1];
    int middle = bounds[joint];
    int to = bounds[joint + 1];
    System.arraycopy(bounds, joint + 1, bounds, joint, runCount-- - joint);

    from = gallop(items[middle], true, items, from, middle, from);
    if (from == middle) return;
    to = gallop(items[middle - 1], false, items, middle, to, to - 1);
    if (to > middle) new Merge(from, middle, to).run();
  }

  /** Finds where item belongs in run[from..to), probing outwards from start in growing strides. */
  private int gallop(Object item, boolean afterEquals, Object[] run, int from, int to, int start) {
    int least = afterEquals ? 0 : 1;
    boolean rightwards = Orders.compare(order, item, run[start]) >= least;
    int direction = rightwards ? 1 : -1;
    int limit = rightwards ? to - start : start - from + 1;
    int passed = 0;
    int stride = 1;
    while (stride < limit && (Orders.compare(order, item, run[start + direction * stride]) >= least) == rightwards) {
      passed = stride;
      stride = 2 * stride + 1;
    }
    stride = Math.min(stride, limit);
    int low = (rightwards ? start + passed : start - stride) + 1;
    int high = rightwards ? start + stride : start - passed;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (Orders.compare(order, item, run[middle]) >= least) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** What is left of one of the two runs in a merge. */
  private static final class Run {
    Object[] items;
    int next;
    /** How many may still be taken. The copied run holds back one more, which is known to come last. */
    int available;
    int heldBack;
  }

  /** One merge. The shorter run is copied out, and the merge starts from that run's side. */
  private final class Merge {
    private final Run left;
    private final Run right;
    private final boolean upwards;
    private final int step;
    private int target;

    Merge(int from, int middle, int to) {
      upwards = middle - from <= to - middle;
      step = upwards ? 1 : -1;
      target = upwards ? from : to - 1;
      left = open(from, middle, upwards);
      right = open(middle, to, !upwards);
    }

    private Run open(int from, int to, boolean copied) {
      Run run = new Run();
      run.items = copied ? Arrays.copyOfRange(items, from, to) : items;
      run.next = (upwards ? from : to - 1) - (copied ? from : 0);
      run.heldBack = copied ? 1 : 0;
      run.available = to - from - run.heldBack;
      return run;
    }

    void run() {
      Run copied = upwards ? left : right;
      Run inPlace = upwards ? right : left;
      take(inPlace, 1);
      while (left.available > 0 && right.available > 0 && alternate() && takeStreaks()) {
        streakToGallop = Math.max(streakToGallop, 0) + 2;
      }
      streakToGallop = Math.max(streakToGallop, 1);
      if (copied.available < 0) throw new IllegalArgumentException("Comparison method violates its general contract!");
      take(inPlace, inPlace.available);
      take(copied, copied.available + 1);
    }

    /** Takes one item at a time until a run wins a streak; false if a run ends first. */
    private boolean alternate() {
      Object[] merged = items;
      Comparator<Object> comparator = order;
      Run leader = null;
      for (int streak = 0; streak < streakToGallop; streak++) {
        Object early = left.items[left.next];
        Object late = right.items[right.next];
        int sign = comparator == null ? ((Comparable<Object>) late).compareTo(early) : comparator.compare(late, early);
        Run winner = (sign < 0) == upwards ? right : left;
        merged[target] = winner.items[winner.next];
        target += step;
        winner.next += step;
        if (--winner.available == 0) return false;
        if (winner != leader) {
          leader = winner;
          streak = 0;
        }
      }
      return true;
    }

    /** Takes whole streaks while they are long; false if a run ends first. */
    private boolean takeStreaks() {
      while (true) {
        int leftStreak = streakOf(left, right);
        if (!take(left, leftStreak) || !take(right, 1)) return false;
        int rightStreak = streakOf(right, left);
        if (!take(right, rightStreak) || !take(left, 1)) return false;
        streakToGallop--;
        if (leftStreak < LONG_STREAK && rightStreak < LONG_STREAK) return true;
      }
    }

    private int streakOf(Run run, Run rival) {
      int length = run.available + run.heldBack;
      int from = upwards ? run.next : run.next + 1 - length;
      int place = gallop(rival.items[rival.next], run == left, run.items, from, from + length, run.next);
      return upwards ? place - from : from + length - place;
    }

    /** Returns whether the run has more to give. */
    private boolean take(Run run, int count) {
      int back = upwards ? 0 : count - 1;
      System.arraycopy(run.items, run.next - back, items, target - back, count);
      run.next += step * count;
      target += step * count;
      run.available -= count;
      return run.available > 0;
    }
  }
}
