package java.util;

import java.util.function.DoubleConsumer;
import shufflelab.util.Checks;

/** The count, compensated sum and extremes of some doubles. */
public class DoubleSummaryStatistics implements DoubleConsumer {
  private long count;
  private double sum;
  /** How much rounding has added to sum, by Kahan's method. */
  private double excess;
  /** Still right when infinities of one sign have made the compensated sum NaN. */
  private double plainSum;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  public DoubleSummaryStatistics() {}

  public DoubleSummaryStatistics(long count, double min, double max, double sum) {
    if (!Checks.summary(count, min > max)) return;
    if (Double.isNaN(min) != Double.isNaN(sum) || Double.isNaN(max) != Double.isNaN(sum)) {
      throw new IllegalArgumentException("Some, not all, of the minimum, maximum, or sum is NaN");
    }
    include(count, min, max, sum);
    addCompensated(sum);
  }

  public void accept(double value) {
    include(1, value, value, value);
    addCompensated(value);
  }

  public void combine(DoubleSummaryStatistics other) {
    include(other.count, other.min, other.max, other.plainSum);
    addCompensated(other.sum);
    addCompensated(-other.excess);
  }

  public final long getCount() {
    return count;
  }

  public final double getSum() {
    double total = sum - excess;
    return Double.isNaN(total) && Double.isInfinite(plainSum) ? plainSum : total;
  }

  public final double getMin() {
    return min;
  }

  public final double getMax() {
    return max;
  }

  public final double getAverage() {
    return count > 0 ? getSum() / count : 0.0;
  }

  public String toString() {
    return String.format(
        "%s{count=%d, sum=%f, min=%f, average=%f, max=%f}",
        getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
  }

  private void include(long moreCount, double least, double greatest, double moreSum) {
    count += moreCount;
    plainSum += moreSum;
    min = Math.min(min, least);
    max = Math.max(max, greatest);
  }

  private void addCompensated(double value) {
    double corrected = value - excess;
    double rounded = sum + corrected;
    excess = rounded - sum - corrected;
    sum = rounded;
  }
}
