package java.util.concurrent;

import shufflelab.lang.Threads;

/** Holds threads back until a given number have arrived, again and again. */
public class CyclicBarrier {
  private static final int TIMED_OUT = -1;

  private static final class Round {
    int arrived;
    boolean isOver;
    boolean isBroken;
  }

  private final int parties;
  private final Runnable action;
  private Round round = new Round();

  public CyclicBarrier(int parties) {
    this(parties, null);
  }

  public CyclicBarrier(int parties, Runnable barrierAction) {
    if (parties <= 0) throw new IllegalArgumentException();
    this.parties = parties;
    action = barrierAction;
  }

  public int await() throws InterruptedException, BrokenBarrierException {
    return arrive(Threads.FOREVER);
  }

  public int await(long timeout, TimeUnit unit) throws InterruptedException, BrokenBarrierException, TimeoutException {
    int index = arrive(unit.toNanos(timeout));
    if (index == TIMED_OUT) throw new TimeoutException();
    return index;
  }

  private int arrive(long nanos) throws InterruptedException, BrokenBarrierException {
    Round joined = round;
    if (joined.isBroken) throw new BrokenBarrierException();
    int index = parties - ++joined.arrived;
    try {
      if (index == 0) {
        if (action != null) action.run();
        joined.isOver = true;
        round = new Round();
      } else if (!Threads.await(() -> joined.isOver || joined.isBroken, nanos)) {
        return TIMED_OUT;
      }
    } finally {
      if (!joined.isOver) joined.isBroken = true;
    }
    if (joined.isBroken) throw new BrokenBarrierException();
    return index;
  }

  public int getParties() {
    return parties;
  }

  public int getNumberWaiting() {
    return round.isBroken ? 0 : round.arrived;
  }

  public boolean isBroken() {
    return round.isBroken;
  }

  public void reset() {
    round.isBroken = true;
    round = new Round();
  }
}
