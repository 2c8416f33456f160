package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import shufflelab.lang.Threads;

/** A blocking queue without room, where each element goes straight from one thread to another. */
public class SynchronousQueue<E> extends BoundedQueue<E> {
  private static final class Offer<E> {
    E element; // Null once taken.
  }

  // The inherited elements stay empty.
  private final List<Offer<E>> offers = new ArrayList<>();
  private int takers;

  public SynchronousQueue() {
    super(new ArrayDeque<E>(), UNBOUNDED);
  }

  public SynchronousQueue(boolean fair) {
    this();
  }

  public boolean offer(E element) {
    Objects.requireNonNull(element);
    if (takers <= offers.size()) return false;
    post(element);
    return true;
  }

  public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
    if (offer(element)) return true;
    Offer<E> offer = post(element);
    try {
      return Threads.await(() -> offer.element == null, unit.toNanos(timeout));
    } finally {
      offers.remove(offer);
    }
  }

  public E poll() {
    return offers.size() > takers ? takeOffer() : null;
  }

  public E poll(long timeout, TimeUnit unit) throws InterruptedException {
    takers++;
    try {
      return Threads.await(() -> !offers.isEmpty(), unit.toNanos(timeout)) ? takeOffer() : null;
    } finally {
      takers--;
    }
  }

  public int remainingCapacity() {
    return 0;
  }

  private Offer<E> post(E element) {
    Offer<E> offer = new Offer<E>();
    offer.element = element;
    offers.add(offer);
    return offer;
  }

  private E takeOffer() {
    Offer<E> offer = offers.remove(0);
    E element = offer.element;
    offer.element = null;
    return element;
  }
}
