package java.util;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import shufflelab.util.Checks;

/** The count, sum and extremes of some longs. */
public class LongSummaryStatistics implements LongConsumer, IntConsumer {
  private long count;
  private long sum;
  private long min = Long.MAX_VALUE;
  private long max = Long.MIN_VALUE;

  public LongSummaryStatistics() {}

  public LongSummaryStatistics(long count, long min, long max, long sum) {
    if (Checks.summary(count, min > max)) include(count, min, max, sum);
  }

  public void accept(long value) {
    include(1, value, value, value);
  }

  public void accept(int value) {
    accept((long) value);
  }

  public void combine(LongSummaryStatistics other) {
    include(other.count, other.min, other.max, other.sum);
  }

  public final long getCount() {
    return count;
  }

  public final long getSum() {
    return sum;
  }

  public final long getMin() {
    return min;
  }

  public final long getMax() {
    return max;
  }

  public final double getAverage() {
    return count > 0 ? (double) sum / count : 0.0;
  }

  public String toString() {
    return String.format("%s{count=%d, sum=%d, min=%d, average=%f, max=%d}", getClass().getSimpleName(), count, sum,
        min, getAverage(), max);
  }

  private void include(long moreCount, long least, long greatest, long moreSum) {
    count += moreCount;
    sum += moreSum;
    if (least < min) min = least;
    if (greatest > max) max = greatest;
  }
}
