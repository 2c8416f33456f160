package java.util.function;

/** Combines two ints into a third. */
@FunctionalInterface
public interface IntBinaryOperator {
  int applyAsInt(int left, int right);
}
