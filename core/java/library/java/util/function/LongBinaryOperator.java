package java.util.function;

/** Combines two longs into a third. */
@FunctionalInterface
public interface LongBinaryOperator {
  long applyAsLong(long left, long right);
}
