package java.nio;

/** A window on a sequence of numbers: a position, a limit and a mark. */
public abstract class Buffer {
  int mark = -1;
  int position;
  int limit;
  int capacity;

  Buffer() {}

  public final int capacity() {
    return capacity;
  }

  public final int position() {
    return position;
  }

  public final int limit() {
    return limit;
  }

  public final int remaining() {
    return limit - position;
  }

  public final boolean hasRemaining() {
    return position < limit;
  }

  public abstract Buffer position(int newPosition);

  public abstract Buffer limit(int newLimit);

  public abstract Buffer mark();

  public abstract Buffer reset();

  public abstract Buffer clear();

  public abstract Buffer flip();

  public abstract Buffer rewind();

  public abstract Buffer slice();

  public abstract Buffer slice(int index, int length);

  public abstract Buffer duplicate();

  public abstract boolean isReadOnly();

  public abstract boolean isDirect();

  public abstract boolean hasArray();

  public abstract Object array();

  public abstract int arrayOffset();
}
