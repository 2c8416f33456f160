import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;

/** Each line is a digest of a function's results on edge cases and on seeded values. */
public class MathFunctions {
  static final double[] EDGES = {
    0.0, -0.0, 0.5, -0.5, 0.49999999999999994, 1, -1, 2.5, -2.5, 3.5, 1e19, -1e19, 4503599627370497.0, 709.9, -745.2,
    1.0000001, 1e-310, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };
  static final long[] WHOLE = {
    0, 1, -1, 7, -7, 3, 46341, 1L << 32, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE
  };

  static long mix(long digest, long value) {
    return Long.rotateLeft(digest, 7) * 31 + value;
  }

  static void unary(String name, DoubleUnaryOperator function) {
    long digest = 0;
    for (double x : EDGES) digest = mix(digest, Double.doubleToLongBits(function.applyAsDouble(x)));
    long state = 1;
    for (int i = 0; i < 3000; i++) {
      state = state * 6364136223846793005L + 1442695040888963407L;
      double x = Math.scalb((double) state, i % 16 - 69);
      digest = mix(digest, Double.doubleToLongBits(function.applyAsDouble(x)));
    }
    System.out.println(name + " " + digest);
  }

  static void binary(String name, DoubleBinaryOperator function) {
    long digest = 0;
    for (double x : EDGES) {
      for (double y : EDGES) digest = mix(digest, Double.doubleToLongBits(function.applyAsDouble(x, y)));
    }
    System.out.println(name + " " + digest);
  }

  static void whole(String name, LongBinaryOperator function) {
    long digest = 0;
    for (long x : WHOLE) {
      for (long y : WHOLE) {
        try {
          digest = mix(digest, function.applyAsLong(x, y));
        } catch (ArithmeticException e) {
          digest = mix(digest, e.getMessage().hashCode());
        }
      }
    }
    System.out.println(name + " " + digest);
  }

  public static void main(String[] args) {
    unary("strict log", StrictMath::log);
    unary("strict exp", StrictMath::exp);
    unary("sqrt", Math::sqrt);
    unary("rounding", x -> Math.floor(x) + 3 * Math.ceil(x) + 5 * Math.rint(x));
    unary("round", x -> Math.round(x));
    unary("round float", x -> Math.round((float) x));
    unary("signum", Math::signum);
    unary("ulp", Math::ulp);
    unary("ulp float", x -> Math.ulp((float) x));
    unary("exponent", x -> Math.getExponent(x) * 1000 + Math.getExponent((float) x));
    unary("next", x -> Math.nextUp(x) - Math.nextDown((float) x));
    unary("radians", Math::toRadians);
    unary("degrees", Math::toDegrees);
    binary("max", Math::max);
    binary("min", Math::min);
    binary("min float", (x, y) -> Math.min((float) x, (float) y));
    binary("pow", (x, y) -> (float) Math.pow(x, y));
    binary("atan2", (x, y) -> (float) Math.atan2(x, y));
    binary("hypot", (x, y) -> (float) Math.hypot(x, y));
    binary("remainder", Math::IEEEremainder);
    binary("nextAfter", (x, y) -> Math.nextAfter((float) x, y));
    binary("fma", (x, y) -> Math.fma(x, y, 0.1));
    whole("add", Math::addExact);
    whole("add int", (x, y) -> Math.addExact((int) x, (int) y));
    whole("subtract", Math::subtractExact);
    whole("subtract int", (x, y) -> Math.subtractExact((int) x, (int) y));
    whole("multiply", Math::multiplyExact);
    whole("multiply int", (x, y) -> Math.multiplyExact((int) x, (int) y));
    whole("high", (x, y) -> Math.multiplyHigh(x, y) * 3 + Math.unsignedMultiplyHigh(x, y));
    whole("floor", (x, y) -> Math.floorDiv(x, y) * 31 + Math.floorMod(x, y));
    whole("floor int", (x, y) -> Math.floorDiv((int) x, (int) y) * 31 + Math.floorMod(x, (int) y));
    whole("ceil", (x, y) -> Math.ceilDiv(x, y) * 31 + Math.ceilMod(x, y));
    whole("exact", (x, y) -> Math.divideExact(x, y) + Math.absExact(x) + Math.toIntExact(y));
    System.out.println(Math.log10(1000) + " " + Math.pow(10, 15) + " " + Math.cbrt(-8) + " " + Math.log(Math.E));
  }
}

/* expected output
strict log 3297958637021063371
strict exp -7376392309257409976
sqrt -5714778423590517230
rounding -3787798176013236742
round 1487452400954944044
round float 4010595486686839733
signum -1502184437717740730
ulp -7443121998308142875
ulp float -3231220738312180009
exponent 2997426717098805944
next -4532319743461952540
radians 6967184047356671573
degrees -2936010793554337263
max 3528123707341644810
min 8909414976075259199
min float 982802253726533603
pow -1615526434865116074
atan2 -1002043877223463014
hypot 4152329251417451668
remainder 8053575467287369843
nextAfter -5056719042545273626
fma 2880579670118737825
add 2489432493783243399
add int 727247958490836511
subtract 2687592338592926468
subtract int 5274655349430140763
multiply -4541529488958732595
multiply int 2217060082486904233
high 3310969933694907003
floor -1760653407033209934
floor int 5765937806554322634
ceil 6650619688005277398
exact -5978992135135459469
3.0 1.0E15 -2.0 1.0
*/
