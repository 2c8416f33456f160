package org.apache.hadoop.util;

import java.io.Closeable;
import java.util.concurrent.TimeUnit;

/** Adds up the time between each start and stop. */
public class StopWatch implements Closeable {
  private boolean running;
  /** While it runs, less the clock's time at the start. */
  private long nanos;

  public boolean isRunning() {
    return running;
  }

  public StopWatch start() {
    if (running) throw new IllegalStateException("StopWatch is already running");
    nanos -= System.nanoTime();
    running = true;
    return this;
  }

  public StopWatch stop() {
    if (!running) throw new IllegalStateException("StopWatch is already stopped");
    nanos = now();
    running = false;
    return this;
  }

  public StopWatch reset() {
    nanos = 0;
    running = false;
    return this;
  }

  /** In nanoseconds. */
  public long now() {
    return running ? nanos + System.nanoTime() : nanos;
  }

  public long now(TimeUnit unit) {
    return unit.convert(now(), TimeUnit.NANOSECONDS);
  }

  public void close() {
    if (running) stop();
  }

  public String toString() {
    return String.valueOf(now());
  }
}
