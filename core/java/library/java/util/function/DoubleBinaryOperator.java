package java.util.function;

/** Combines two doubles into a third. */
@FunctionalInterface
public interface DoubleBinaryOperator {
  double applyAsDouble(double left, double right);
}
