package shufflelab.stream;

/** A stage of a stream. It does its work only when the next stage pulls, which makes streams lazy. */
public abstract class Flow {
  /** What pull gives at the end, as null can be an element. */
  static final Object END = new Object();
  static final long UNKNOWN = -1;

  /** The next element, or END. It is not called again after END. */
  abstract Object pull();

  /** The number of elements, if that is known without pulling. Java's count() then runs no stage. */
  long size() {
    return UNKNOWN;
  }
}
