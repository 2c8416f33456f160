package com.google.common.base;

import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Measures time on the run's clock. */
public final class Stopwatch {
  private static final String[] UNIT_SYMBOLS = {"ns", "\u03bcs", "ms", "s", "min", "h", "d"};

  private boolean isRunning;
  private long startedAt;
  private long earlierNanos;

  private Stopwatch() {}

  public static Stopwatch createUnstarted() {
    return new Stopwatch();
  }

  public static Stopwatch createStarted() {
    return new Stopwatch().start();
  }

  public boolean isRunning() {
    return isRunning;
  }

  public Stopwatch start() {
    Preconditions.checkState(!isRunning, "This stopwatch is already running.");
    isRunning = true;
    startedAt = System.nanoTime();
    return this;
  }

  public Stopwatch stop() {
    Preconditions.checkState(isRunning, "This stopwatch is already stopped.");
    earlierNanos = elapsed(TimeUnit.NANOSECONDS);
    isRunning = false;
    return this;
  }

  public Stopwatch reset() {
    earlierNanos = 0;
    isRunning = false;
    return this;
  }

  public long elapsed(TimeUnit unit) {
    return unit.convert(earlierNanos + (isRunning ? System.nanoTime() - startedAt : 0), TimeUnit.NANOSECONDS);
  }

  public String toString() {
    long nanos = elapsed(TimeUnit.NANOSECONDS);
    TimeUnit largest = TimeUnit.NANOSECONDS;
    for (TimeUnit unit : TimeUnit.values()) {
      if (unit.toNanos(1) <= nanos) largest = unit;
    }
    return String.format(Locale.ROOT, "%.4g %s", (double) nanos / largest.toNanos(1), UNIT_SYMBOLS[largest.ordinal()]);
  }
}
