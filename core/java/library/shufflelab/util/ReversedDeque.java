package shufflelab.util;

import java.util.AbstractCollection;
import java.util.Deque;
import java.util.Iterator;

/** The view that Deque.reversed gives. */
public final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
  private final Deque<E> forward;

  public ReversedDeque(Deque<E> forward) {
    this.forward = forward;
  }

  public Deque<E> reversed() {
    return forward;
  }

  public int size() {
    return forward.size();
  }

  public Iterator<E> iterator() {
    return forward.descendingIterator();
  }

  public Iterator<E> descendingIterator() {
    return forward.iterator();
  }

  public boolean add(E element) {
    forward.addFirst(element);
    return true;
  }

  public void addFirst(E element) {
    forward.addLast(element);
  }

  public void addLast(E element) {
    forward.addFirst(element);
  }

  public void push(E element) {
    forward.addLast(element);
  }

  public boolean offer(E element) {
    return forward.offerFirst(element);
  }

  public boolean offerFirst(E element) {
    return forward.offerLast(element);
  }

  public boolean offerLast(E element) {
    return forward.offerFirst(element);
  }

  public E remove() {
    return forward.removeLast();
  }

  public E pop() {
    return forward.removeLast();
  }

  public E removeFirst() {
    return forward.removeLast();
  }

  public E removeLast() {
    return forward.removeFirst();
  }

  public E poll() {
    return forward.pollLast();
  }

  public E pollFirst() {
    return forward.pollLast();
  }

  public E pollLast() {
    return forward.pollFirst();
  }

  public E element() {
    return forward.getLast();
  }

  public E getFirst() {
    return forward.getLast();
  }

  public E getLast() {
    return forward.getFirst();
  }

  public E peek() {
    return forward.peekLast();
  }

  public E peekFirst() {
    return forward.peekLast();
  }

  public E peekLast() {
    return forward.peekFirst();
  }

  public boolean removeFirstOccurrence(Object element) {
    return forward.removeLastOccurrence(element);
  }

  public boolean removeLastOccurrence(Object element) {
    return forward.removeFirstOccurrence(element);
  }
}
