package java.lang;

import java.util.Random;

/** Numeric functions. */
public final class Math {
  public static final double E = 2.718281828459045;
  public static final double PI = 3.141592653589793;
  public static final double TAU = 2 * PI;

  private static final class Unseeded {
    static final Random RANDOM = new Random();
  }

  private Math() {}

  public static native double sin(double a);

  public static native double cos(double a);

  public static native double tan(double a);

  public static native double asin(double a);

  public static native double acos(double a);

  public static native double atan(double a);

  public static native double exp(double a);

  public static native double log(double a);

  public static native double log10(double a);

  public static native double sqrt(double a);

  public static native double cbrt(double a);

  public static native double ceil(double a);

  public static native double floor(double a);

  public static native double rint(double a);

  public static native double sinh(double a);

  public static native double cosh(double a);

  public static native double tanh(double a);

  public static native double expm1(double a);

  public static native double log1p(double a);

  public static native double atan2(double y, double x);

  public static double pow(double base, double exponent) {
    return exponent == 2 ? base * base : power(base, exponent);
  }

  private static native double power(double base, double exponent);

  public static native double hypot(double x, double y);

  public static native double IEEEremainder(double dividend, double divisor);

  public static double toRadians(double degrees) {
    return degrees * (PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / PI);
  }

  public static int round(float a) {
    return clamp(round((double) a), Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public static native long round(double a);

  public static double random() {
    return Unseeded.RANDOM.nextDouble();
  }

  public static int abs(int a) {
    return a < 0 ? -a : a;
  }

  public static int max(int a, int b) {
    return a < b ? b : a;
  }

  public static int min(int a, int b) {
    return b < a ? b : a;
  }

  public static int absExact(int a) {
    if (a == Integer.MIN_VALUE) {
      throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }
    return abs(a);
  }

  public static int addExact(int x, int y) {
    int sum = x + y;
    if (y < 0 != sum < x) throw new ArithmeticException("integer overflow");
    return sum;
  }

  public static int subtractExact(int x, int y) {
    int difference = x - y;
    if (y > 0 != difference < x) throw new ArithmeticException("integer overflow");
    return difference;
  }

  public static int multiplyExact(int x, int y) {
    return toIntExact((long) x * y);
  }

  public static int divideExact(int x, int y) {
    return y == -1 ? negateExact(x) : x / y;
  }

  public static int floorDivExact(int x, int y) {
    return y == -1 ? negateExact(x) : floorDiv(x, y);
  }

  public static int ceilDivExact(int x, int y) {
    return y == -1 ? negateExact(x) : ceilDiv(x, y);
  }

  public static int incrementExact(int a) {
    return addExact(a, 1);
  }

  public static int decrementExact(int a) {
    return subtractExact(a, 1);
  }

  public static int negateExact(int a) {
    return subtractExact(0, a);
  }

  public static int floorDiv(int x, int y) {
    return x % y != 0 && x < 0 != y < 0 ? x / y - 1 : x / y;
  }

  public static int floorMod(int x, int y) {
    int rest = x % y;
    return rest != 0 && x < 0 != y < 0 ? rest + y : rest;
  }

  public static int ceilDiv(int x, int y) {
    return x % y != 0 && x < 0 == y < 0 ? x / y + 1 : x / y;
  }

  public static int ceilMod(int x, int y) {
    return x - ceilDiv(x, y) * y;
  }

  public static long abs(long a) {
    return a < 0 ? -a : a;
  }

  public static long max(long a, long b) {
    return a < b ? b : a;
  }

  public static long min(long a, long b) {
    return b < a ? b : a;
  }

  public static long absExact(long a) {
    if (a == Long.MIN_VALUE) {
      throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }
    return abs(a);
  }

  public static long addExact(long x, long y) {
    long sum = x + y;
    if (y < 0 != sum < x) throw new ArithmeticException("long overflow");
    return sum;
  }

  public static long subtractExact(long x, long y) {
    long difference = x - y;
    if (y > 0 != difference < x) throw new ArithmeticException("long overflow");
    return difference;
  }

  public static long multiplyExact(long x, long y) {
    long product = x * y;
    if (multiplyHigh(x, y) != product >> 63) throw new ArithmeticException("long overflow");
    return product;
  }

  public static long divideExact(long x, long y) {
    return y == -1 ? negateExact(x) : x / y;
  }

  public static long floorDivExact(long x, long y) {
    return y == -1 ? negateExact(x) : floorDiv(x, y);
  }

  public static long ceilDivExact(long x, long y) {
    return y == -1 ? negateExact(x) : ceilDiv(x, y);
  }

  public static long incrementExact(long a) {
    return addExact(a, 1);
  }

  public static long decrementExact(long a) {
    return subtractExact(a, 1);
  }

  public static long negateExact(long a) {
    return subtractExact(0, a);
  }

  public static long floorDiv(long x, long y) {
    return x % y != 0 && x < 0 != y < 0 ? x / y - 1 : x / y;
  }

  public static long floorMod(long x, long y) {
    long rest = x % y;
    return rest != 0 && x < 0 != y < 0 ? rest + y : rest;
  }

  public static long ceilDiv(long x, long y) {
    return x % y != 0 && x < 0 == y < 0 ? x / y + 1 : x / y;
  }

  public static long ceilMod(long x, long y) {
    return x - ceilDiv(x, y) * y;
  }

  public static long multiplyExact(long x, int y) {
    return multiplyExact(x, (long) y);
  }

  public static long floorDiv(long x, int y) {
    return floorDiv(x, (long) y);
  }

  public static int floorMod(long x, int y) {
    return (int) floorMod(x, (long) y);
  }

  public static long ceilDiv(long x, int y) {
    return ceilDiv(x, (long) y);
  }

  public static int ceilMod(long x, int y) {
    return (int) ceilMod(x, (long) y);
  }

  public static int toIntExact(long value) {
    if ((int) value != value) throw new ArithmeticException("integer overflow");
    return (int) value;
  }

  public static long multiplyFull(int x, int y) {
    return (long) x * y;
  }

  public static native long multiplyHigh(long x, long y);

  public static long unsignedMultiplyHigh(long x, long y) {
    return multiplyHigh(x, y) + (x < 0 ? y : 0) + (y < 0 ? x : 0);
  }

  public static int clamp(long value, int min, int max) {
    return (int) clamp(value, (long) min, (long) max);
  }

  public static long clamp(long value, long min, long max) {
    if (min > max) throw new IllegalArgumentException(min + " > " + max);
    return min(max(value, min), max);
  }

  public static native float abs(float a);

  public static native float max(float a, float b);

  public static native float min(float a, float b);

  public static native float copySign(float magnitude, float sign);

  public static native float fma(float a, float b, float c);

  public static native float scalb(float a, int exponent);

  public static native float nextAfter(float start, double direction);

  public static native int getExponent(float a);

  public static float nextUp(float a) {
    return nextAfter(a, Double.POSITIVE_INFINITY);
  }

  public static float nextDown(float a) {
    return nextAfter(a, Double.NEGATIVE_INFINITY);
  }

  public static float signum(float a) {
    return a > 0 ? 1 : a < 0 ? -1 : a;
  }

  public static float ulp(float a) {
    if (!Float.isFinite(a)) return abs(a);
    return scalb(Float.MIN_VALUE, max(getExponent(a) - Float.MIN_EXPONENT, 0));
  }

  public static float clamp(float value, float min, float max) {
    if (min != min) throw new IllegalArgumentException("min is NaN");
    if (max != max) throw new IllegalArgumentException("max is NaN");
    if (Float.compare(min, max) > 0) throw new IllegalArgumentException(min + " > " + max);
    return min(max(value, min), max);
  }

  public static native double abs(double a);

  public static native double max(double a, double b);

  public static native double min(double a, double b);

  public static native double copySign(double magnitude, double sign);

  public static native double fma(double a, double b, double c);

  public static native double scalb(double a, int exponent);

  public static native double nextAfter(double start, double direction);

  public static native int getExponent(double a);

  public static double nextUp(double a) {
    return nextAfter(a, Double.POSITIVE_INFINITY);
  }

  public static double nextDown(double a) {
    return nextAfter(a, Double.NEGATIVE_INFINITY);
  }

  public static double signum(double a) {
    return a > 0 ? 1 : a < 0 ? -1 : a;
  }

  public static double ulp(double a) {
    if (!Double.isFinite(a)) return abs(a);
    return scalb(Double.MIN_VALUE, max(getExponent(a) - Double.MIN_EXPONENT, 0));
  }

  public static double clamp(double value, double min, double max) {
    if (min != min) throw new IllegalArgumentException("min is NaN");
    if (max != max) throw new IllegalArgumentException("max is NaN");
    if (Double.compare(min, max) > 0) throw new IllegalArgumentException(min + " > " + max);
    return min(max(value, min), max);
  }
}
