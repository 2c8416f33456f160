package java.util;

import java.io.Serializable;
import shufflelab.util.Elements;

/** The older form of ArrayList. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
  private static final int FIRST_CAPACITY = 10;

  protected Object[] elementData;
  protected int elementCount;
  protected int capacityIncrement;

  public Vector() {
    this(FIRST_CAPACITY, 0);
  }

  public Vector(int initialCapacity) {
    this(initialCapacity, 0);
  }

  public Vector(int initialCapacity, int capacityIncrement) {
    if (initialCapacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + initialCapacity);
    elementData = new Object[initialCapacity];
    this.capacityIncrement = capacityIncrement;
  }

  public Vector(Collection<? extends E> other) {
    elementData = Elements.copyOf(other);
    elementCount = elementData.length;
  }

  public int size() {
    return elementCount;
  }

  public int capacity() {
    return elementData.length;
  }

  public E get(int index) {
    if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
    return (E) elementData[index];
  }

  public E elementAt(int index) {
    checkBelowSize(index);
    return (E) elementData[index];
  }

  public E firstElement() {
    return getFirst();
  }

  public E lastElement() {
    return getLast();
  }

  public E set(int index, E element) {
    E replaced = get(index);
    elementData[index] = element;
    return replaced;
  }

  public void setElementAt(E element, int index) {
    checkBelowSize(index);
    elementData[index] = element;
  }

  public boolean add(E element) {
    addElement(element);
    return true;
  }

  public void addElement(E element) {
    ensureCapacity(elementCount + 1);
    elementData[elementCount++] = element;
  }

  public void add(int index, E element) {
    insertElementAt(element, index);
  }

  public void insertElementAt(E element, int index) {
    if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
    ensureCapacity(elementCount + 1);
    System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
    elementData[index] = element;
    elementCount++;
  }

  public boolean addAll(Collection<? extends E> other) {
    return addAll(elementCount, other);
  }

  public boolean addAll(int index, Collection<? extends E> other) {
    if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
    ensureCapacity(elementCount + other.size());
    return super.addAll(index, other);
  }

  public E remove(int index) {
    E removed = get(index);
    removeRange(index, index + 1);
    return removed;
  }

  public void removeElementAt(int index) {
    checkBelowSize(index);
    if (index < 0) throw new ArrayIndexOutOfBoundsException(index);
    removeRange(index, index + 1);
  }

  public boolean removeElement(Object element) {
    return remove(element);
  }

  public void removeAllElements() {
    setSize(0);
  }

  protected void removeRange(int fromIndex, int toIndex) {
    System.arraycopy(elementData, toIndex, elementData, fromIndex, elementCount - toIndex);
    setSize(elementCount - (toIndex - fromIndex));
  }

  public void setSize(int newSize) {
    ensureCapacity(newSize);
    for (int i = newSize; i < elementCount; i++) elementData[i] = null;
    elementCount = newSize;
    modCount++;
  }

  public void ensureCapacity(int minCapacity) {
    if (minCapacity > 0) modCount++;
    if (minCapacity <= elementData.length) return;
    int growth = capacityIncrement > 0 ? capacityIncrement : elementData.length;
    elementData = Arrays.copyOf(elementData, Math.max(minCapacity, elementData.length + growth));
  }

  public void trimToSize() {
    elementData = toArray();
    modCount++;
  }

  public int indexOf(Object element, int index) {
    while (index < elementCount && !Objects.equals(element, elementData[index])) index++;
    return index < elementCount ? index : -1;
  }

  public int lastIndexOf(Object element, int index) {
    if (index >= elementCount) throw new IndexOutOfBoundsException(index + " >= " + elementCount);
    while (index >= 0 && !Objects.equals(element, elementData[index])) index--;
    return Math.max(index, -1);
  }

  public void copyInto(Object[] array) {
    System.arraycopy(elementData, 0, array, 0, elementCount);
  }

  public Object[] toArray() {
    return Arrays.copyOf(elementData, elementCount);
  }

  public Enumeration<E> elements() {
    return new Enumeration<E>() {
      private int position;

      public boolean hasMoreElements() {
        return position < elementCount;
      }

      public E nextElement() {
        if (position >= elementCount) throw new NoSuchElementException("Vector Enumeration");
        return (E) elementData[position++];
      }
    };
  }

  public Object clone() {
    Vector<E> copy = (Vector<E>) shallowClone();
    copy.trimToSize();
    return copy;
  }

  private void checkBelowSize(int index) {
    if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
  }
}
