package java.util.concurrent;

/** A unit of time. Conversions round towards zero, and stop at the ends of long. */
public enum TimeUnit {
  NANOSECONDS(1L),
  MICROSECONDS(1_000L),
  MILLISECONDS(1_000_000L),
  SECONDS(1_000_000_000L),
  MINUTES(60_000_000_000L),
  HOURS(3_600_000_000_000L),
  DAYS(86_400_000_000_000L);

  private final long nanos;

  TimeUnit(long nanos) {
    this.nanos = nanos;
  }

  public long convert(long duration, TimeUnit from) {
    if (from.nanos <= nanos) return duration / (nanos / from.nanos);
    long factor = from.nanos / nanos;
    if (duration > Long.MAX_VALUE / factor) return Long.MAX_VALUE;
    return duration < -(Long.MAX_VALUE / factor) ? Long.MIN_VALUE : duration * factor;
  }

  public long toNanos(long duration) {
    return NANOSECONDS.convert(duration, this);
  }

  public long toMicros(long duration) {
    return MICROSECONDS.convert(duration, this);
  }

  public long toMillis(long duration) {
    return MILLISECONDS.convert(duration, this);
  }

  public long toSeconds(long duration) {
    return SECONDS.convert(duration, this);
  }

  public long toMinutes(long duration) {
    return MINUTES.convert(duration, this);
  }

  public long toHours(long duration) {
    return HOURS.convert(duration, this);
  }

  public long toDays(long duration) {
    return DAYS.convert(duration, this);
  }

  public void sleep(long timeout) throws InterruptedException {
    if (timeout > 0) Thread.sleep(toMillis(timeout), oddNanos(timeout));
  }

  public void timedJoin(Thread thread, long timeout) throws InterruptedException {
    if (timeout > 0) thread.join(toMillis(timeout), oddNanos(timeout));
  }

  public void timedWait(Object object, long timeout) throws InterruptedException {
    if (timeout > 0) object.wait(toMillis(timeout), oddNanos(timeout));
  }

  private int oddNanos(long duration) {
    return (int) (toNanos(duration) % MILLISECONDS.nanos);
  }
}
