import java.util.*;
import java.util.function.IntBinaryOperator;

/** Constants with arguments and bodies, and the methods that every enum gets. */
public class Enums {
  enum Operation implements IntBinaryOperator {
    ADD("+") {
      public int applyAsInt(int a, int b) { return a + b; }
    },
    MULTIPLY("*") {
      private int calls;

      public int applyAsInt(int a, int b) { calls++; return a * b; }
      @Override int identity() { return super.identity() + 1; }
      @Override public String toString() { return name().toLowerCase() + calls + symbol; }
    };

    private static final Map<String, Operation> BY_SYMBOL = new HashMap<>();
    final String symbol;

    static {
      for (Operation operation : values()) BY_SYMBOL.put(operation.symbol, operation);
      System.out.println("static part");
    }

    Operation(String symbol) {
      this.symbol = symbol;
      System.out.println("constructing " + name() + ordinal());
    }

    int identity() { return 0; }
  }

  enum Level {
    LOW, MIDDLE(LOW), HIGH(MIDDLE),;

    final Level below;

    Level() { this(null); }
    Level(Level below) { this.below = below; }

    boolean isEdge() {
      switch (this) {
        case MIDDLE: return false;
        default: return true;
      }
    }
  }

  enum Empty {}

  static <E extends Enum<E>> E last(Class<E> type) {
    E[] all = type.getEnumConstants();
    return Enum.valueOf(type, all[all.length - 1].name());
  }

  public static void main(String[] args) {
    System.out.println("start");
    for (Operation op : Operation.values()) {
      System.out.println(op.applyAsInt(op.identity(), 5) + " " + op + " " + op.getClass().getName() + " "
          + op.getDeclaringClass().getSimpleName() + " " + (Operation.BY_SYMBOL.get(op.symbol) == op));
    }
    Level.values()[0] = null;
    System.out.println(Arrays.toString(Level.values()) + Level.HIGH.below.below + Level.valueOf("MIDDLE").isEdge()
        + Level.LOW.compareTo(Level.HIGH) + last(Level.class) + last(Operation.class) + Empty.values().length);
    Map<Level, Integer> map = new EnumMap<>(Level.class);
    map.put(Level.HIGH, 1);
    map.put(Level.LOW, 2);
    System.out.println(
        map + " " + EnumSet.complementOf(EnumSet.of(Level.MIDDLE)) + new TreeSet<>(List.of(Level.HIGH, Level.LOW)));
    try {
      Level.valueOf("low");
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
  }
}

/* expected output
start
constructing ADD0
constructing MULTIPLY1
static part
5 ADD Enums$Operation$1 Operation true
5 multiply1* Enums$Operation$2 Operation true
[LOW, MIDDLE, HIGH]LOWfalse-2HIGHmultiply1*0
{LOW=2, HIGH=1} [LOW, HIGH][LOW, HIGH]
No enum constant Enums.Level.low
*/
