package java.util;

import java.io.Serializable;
import shufflelab.util.Checks;
import shufflelab.util.Elements;

/** A doubly linked list. */
public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
  private static final class Link<E> {
    E element;
    Link<E> next = this;
    Link<E> previous = this;
  }

  /** The list that has the size and modCount: this one, unless this is a reversed view. */
  private LinkedList<E> owner = this;
  private boolean backwards;
  /** The links form a ring through this one, which has no element. */
  private Link<E> anchor = new Link<E>();
  private int size;

  public LinkedList() {}

  public LinkedList(Collection<? extends E> other) {
    addAll(other);
  }

  public int size() {
    return owner.size;
  }

  public boolean isEmpty() {
    return owner.size == 0;
  }

  public E get(int index) {
    Checks.index(index, owner.size);
    return linkAt(index).element;
  }

  public boolean add(E element) {
    insertBefore(anchor, element);
    return true;
  }

  public boolean addAll(Collection<? extends E> other) {
    return addAll(size(), other);
  }

  public void addFirst(E element) {
    insertBefore(after(anchor), element);
  }

  public void addLast(E element) {
    insertBefore(anchor, element);
  }

  public void push(E element) {
    addFirst(element);
  }

  public boolean offer(E element) {
    return add(element);
  }

  public boolean offerFirst(E element) {
    addFirst(element);
    return true;
  }

  public boolean offerLast(E element) {
    addLast(element);
    return true;
  }

  public E getFirst() {
    return existing(after(anchor)).element;
  }

  public E getLast() {
    return existing(before(anchor)).element;
  }

  public E element() {
    return getFirst();
  }

  public E peek() {
    return after(anchor).element;
  }

  public E peekFirst() {
    return after(anchor).element;
  }

  public E peekLast() {
    return before(anchor).element;
  }

  public E removeFirst() {
    return unlink(existing(after(anchor)));
  }

  public E removeLast() {
    return unlink(existing(before(anchor)));
  }

  public E remove() {
    return removeFirst();
  }

  public E pop() {
    return removeFirst();
  }

  public E poll() {
    return pollFirst();
  }

  public E pollFirst() {
    return owner.size == 0 ? null : unlink(after(anchor));
  }

  public E pollLast() {
    return owner.size == 0 ? null : unlink(before(anchor));
  }

  public boolean removeFirstOccurrence(Object element) {
    return remove(element);
  }

  public boolean removeLastOccurrence(Object element) {
    return Elements.removeFirstEqual(descendingIterator(), element);
  }

  public void clear() {
    anchor.next = anchor;
    anchor.previous = anchor;
    owner.size = 0;
    owner.modCount++;
  }

  public ListIterator<E> listIterator(int index) {
    Checks.position(index, owner.size);
    return new Cursor(index);
  }

  public Iterator<E> descendingIterator() {
    return Elements.backwards(listIterator(size()));
  }

  public LinkedList<E> reversed() {
    if (backwards) return owner;
    LinkedList<E> view = new LinkedList<E>();
    view.owner = this;
    view.anchor = anchor;
    view.backwards = true;
    return view;
  }

  public Object clone() {
    LinkedList<E> copy = (LinkedList<E>) shallowClone();
    copy.owner = copy;
    copy.backwards = false;
    copy.anchor = new Link<E>();
    copy.size = 0;
    for (E element : this) copy.insertBefore(copy.anchor, element);
    return copy;
  }

  private Link<E> after(Link<E> link) {
    return backwards ? link.previous : link.next;
  }

  private Link<E> before(Link<E> link) {
    return backwards ? link.next : link.previous;
  }

  private Link<E> existing(Link<E> link) {
    if (link == anchor) throw new NoSuchElementException();
    return link;
  }

  /** The anchor for an index equal to the size. */
  private Link<E> linkAt(int index) {
    int count = owner.size;
    boolean fromStart = index < count / 2;
    int steps = fromStart ? index + 1 : count - index;
    Link<E> link = anchor;
    if (fromStart != backwards) {
      for (; steps > 0; steps--) link = link.next;
    } else {
      for (; steps > 0; steps--) link = link.previous;
    }
    return link;
  }

  private void insertBefore(Link<E> follower, E element) {
    Link<E> link = new Link<E>();
    link.element = element;
    link.next = backwards ? follower.next : follower;
    link.previous = link.next.previous;
    link.next.previous = link;
    link.previous.next = link;
    owner.size++;
    owner.modCount++;
  }

  private E unlink(Link<E> link) {
    link.previous.next = link.next;
    link.next.previous = link.previous;
    owner.size--;
    owner.modCount++;
    return link.element;
  }

  private final class Cursor implements ListIterator<E> {
    private Link<E> upcoming;
    private Link<E> current;
    private int position;
    private int expectedModCount = owner.modCount;

    Cursor(int position) {
      this.position = position;
      upcoming = linkAt(position);
    }

    public boolean hasNext() {
      return position < owner.size;
    }

    public boolean hasPrevious() {
      return position > 0;
    }

    public int nextIndex() {
      return position;
    }

    public int previousIndex() {
      return position - 1;
    }

    public E next() {
      if (owner.modCount != expectedModCount) throw new ConcurrentModificationException();
      Link<E> link = upcoming;
      if (link == anchor) throw new NoSuchElementException();
      current = link;
      upcoming = backwards ? link.previous : link.next;
      position++;
      return link.element;
    }

    public E previous() {
      checkUnchanged();
      upcoming = existing(before(upcoming));
      current = upcoming;
      position--;
      return current.element;
    }

    public void remove() {
      checkUnchanged();
      if (current == null) throw new IllegalStateException();
      if (current == upcoming) upcoming = after(current);
      else position--;
      unlink(current);
      current = null;
      expectedModCount++;
    }

    public void set(E element) {
      if (current == null) throw new IllegalStateException();
      checkUnchanged();
      current.element = element;
    }

    public void add(E element) {
      checkUnchanged();
      insertBefore(upcoming, element);
      current = null;
      position++;
      expectedModCount++;
    }

    private void checkUnchanged() {
      if (owner.modCount != expectedModCount) throw new ConcurrentModificationException();
    }
  }
}
