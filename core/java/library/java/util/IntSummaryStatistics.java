package java.util;

import java.util.function.IntConsumer;
import shufflelab.util.Checks;

/** The count, sum and extremes of some ints. */
public class IntSummaryStatistics implements IntConsumer {
  private long count;
  private long sum;
  private int min = Integer.MAX_VALUE;
  private int max = Integer.MIN_VALUE;

  public IntSummaryStatistics() {}

  public IntSummaryStatistics(long count, int min, int max, long sum) {
    if (Checks.summary(count, min > max)) include(count, min, max, sum);
  }

  public void accept(int value) {
    include(1, value, value, value);
  }

  public void combine(IntSummaryStatistics other) {
    include(other.count, other.min, other.max, other.sum);
  }

  public final long getCount() {
    return count;
  }

  public final long getSum() {
    return sum;
  }

  public final int getMin() {
    return min;
  }

  public final int getMax() {
    return max;
  }

  public final double getAverage() {
    return count > 0 ? (double) sum / count : 0.0;
  }

  public String toString() {
    return String.format("%s{count=%d, sum=%d, min=%d, average=%f, max=%d}", getClass().getSimpleName(), count, sum,
        min, getAverage(), max);
  }

  private void include(long moreCount, int least, int greatest, long moreSum) {
    count += moreCount;
    sum += moreSum;
    if (least < min) min = least;
    if (greatest > max) max = greatest;
  }
}
