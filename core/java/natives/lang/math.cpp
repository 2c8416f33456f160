// java.lang.Math and StrictMath.
//
// The transcendental functions come from the C library, and may differ from a JVM's in the last bit, as JVMs do from
// each other. StrictMath's log and exp, on which Random.nextGaussian depends, are exact; its others are Math's.

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "core/java/natives/lang/lang.h"
#include "core/java/vm/arithmetic.h"

namespace shufflelab::java {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
// ln 2 in two parts, of which the first times any exponent is exact.
constexpr double kLn2High = 6.93147180369123816490e-01;
constexpr double kLn2Low = 1.90821492927058770002e-10;

// c[0] + x * (c[1] + x * ...)
template <size_t N>
double polynomial(double x, const double (&coefficients)[N]) {
  double sum = coefficients[N - 1];
  for (size_t i = N - 1; i-- > 0;) sum = coefficients[i] + x * sum;
  return sum;
}

int32_t highWord(double x) { return static_cast<int32_t>(std::bit_cast<int64_t>(x) >> 32); }

// StrictMath specifies the results of fdlibm's method, so the thresholds, coefficients and order of operations in these
// two functions are all significant.
double strictLog(double x) {
  if (!(x > 0) || std::isinf(x)) return std::log(x);
  int exponent = 0;
  double fraction = std::frexp(x, &exponent);
  const int32_t leading = highWord(fraction) & 0xFFFFF;
  constexpr int32_t kRootOfTwo = 0x6A09C;
  if (leading < kRootOfTwo) {
    fraction *= 2;
    --exponent;
  }
  const double f = fraction - 1;
  const double high = exponent * kLn2High;
  const double low = exponent * kLn2Low;
  if (((leading + 2) & 0xFFFFF) < 3) return high - ((f * f * (0.5 - f * (1.0 / 3)) - low) - f);

  const double s = f / (2 + f);
  const double z = s * s;
  const double w = z * z;
  const double series =
      z * polynomial(w, {6.666666666666735130e-01, 2.857142874366239149e-01, 1.818357216161805012e-01,
                         1.479819860511658591e-01}) +
      w * polynomial(w, {3.999999999940941908e-01, 2.222219843214978396e-01, 1.531383769920937332e-01});
  if (leading < 0x6147A || leading > 0x6B851) return high - ((s * (f - series) - low) - f);
  const double halfSquare = 0.5 * f * f;
  return high - ((halfSquare - (s * (halfSquare + series) + low)) - f);
}

double strictExp(double x) {
  constexpr double kOverflow = 7.09782712893383973096e+02;
  constexpr double kUnderflow = -7.45133219101941108420e+02;
  if (!(x >= kUnderflow && x <= kOverflow)) return std::exp(x);
  const int32_t size = highWord(std::abs(x));
  if (size < 0x3E300000) return 1 + x;
  int twos = 0;
  if (size > 0x3FD62E42) {
    twos = static_cast<int>(size < 0x3FF0A2B2 ? std::copysign(1, x) : std::numbers::log2e * x + std::copysign(0.5, x));
  }
  const double high = x - twos * kLn2High;
  const double low = twos * kLn2Low;
  const double r = high - low;
  const double c =
      r - r * r *
              polynomial(r * r, {1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
                                 -1.65339022054652515390e-06, 4.13813679705723846039e-08});
  if (twos == 0) return 1 - (r * c / (c - 2) - r);
  return std::ldexp(1 - ((low - r * c / (2 - c)) - high), twos);
}

// C makes 1 of these where Java makes NaN.
double power(double base, double exponent) {
  if (std::isnan(exponent) || (std::abs(base) == 1 && std::isinf(exponent))) return kNaN;
  return std::pow(base, exponent);
}

int64_t roundHalfUp(double x) {
  const double below = std::floor(x);
  return saturate<int64_t>(x - below >= 0.5 ? below + 1 : below);
}

// NaN wins, and 0.0 is above -0.0.
template <class T>
T larger(T a, T b) {
  if (a == b) return std::signbit(a) ? b : a;
  return a > b || std::isnan(a) ? a : b;
}

template <class T>
T nextAfter(T start, double direction) {
  if (std::isnan(direction) || start == direction) return static_cast<T>(direction);
  constexpr T kInfinity = std::numeric_limits<T>::infinity();
  return std::nextafter(start, direction > start ? kInfinity : -kInfinity);
}

template <class T>
int32_t exponentOf(T x) {
  using Limits = std::numeric_limits<T>;
  return std::isfinite(x) ? std::max(std::ilogb(x), Limits::min_exponent - 2) : Limits::max_exponent;
}

template <double (*Function)(double)>
void addSlowFunction(Natives& natives, const std::string& name) {
  constexpr int64_t kSteps = 15;
  natives.add(name, [](Vm& vm, double x) {
    vm.charge(kSteps);
    return Function(x);
  });
}

template <class T>
void addForBothWidths(Natives& natives, const std::string& type) {
  const std::string math = "java.lang.Math.";
  const std::string one = '(' + type + ')';
  const std::string two = '(' + type + ',' + type + ')';
  natives.add(math + "abs" + one, [](Vm&, T x) { return std::abs(x); });
  natives.add(math + "getExponent" + one, [](Vm&, T x) { return exponentOf(x); });
  natives.add(math + "max" + two, [](Vm&, T a, T b) { return larger(a, b); });
  natives.add(math + "min" + two, [](Vm&, T a, T b) { return -larger(-a, -b); });
  natives.add(math + "copySign" + two, [](Vm&, T magnitude, T sign) { return std::copysign(magnitude, sign); });
  natives.add(math + "scalb(" + type + ",int)", [](Vm&, T x, int32_t exponent) { return std::ldexp(x, exponent); });
  natives.add(math + "nextAfter(" + type + ",double)", [](Vm&, T x, double to) { return nextAfter(x, to); });
  natives.add(math + "fma(" + type + ',' + type + ',' + type + ')',
              [](Vm&, T a, T b, T c) { return std::fma(a, b, c); });
}

}  // namespace

void addMathNatives(Natives& natives) {
  const std::string math = "java.lang.Math.";
  addSlowFunction<std::sin>(natives, math + "sin");
  addSlowFunction<std::cos>(natives, math + "cos");
  addSlowFunction<std::tan>(natives, math + "tan");
  addSlowFunction<std::asin>(natives, math + "asin");
  addSlowFunction<std::acos>(natives, math + "acos");
  addSlowFunction<std::atan>(natives, math + "atan");
  addSlowFunction<std::sinh>(natives, math + "sinh");
  addSlowFunction<std::cosh>(natives, math + "cosh");
  addSlowFunction<std::tanh>(natives, math + "tanh");
  addSlowFunction<std::exp>(natives, math + "exp");
  addSlowFunction<std::expm1>(natives, math + "expm1");
  addSlowFunction<std::log>(natives, math + "log");
  addSlowFunction<std::log10>(natives, math + "log10");
  addSlowFunction<std::log1p>(natives, math + "log1p");
  addSlowFunction<std::cbrt>(natives, math + "cbrt");
  addSlowFunction<strictLog>(natives, "java.lang.StrictMath.log");
  addSlowFunction<strictExp>(natives, "java.lang.StrictMath.exp");

  natives.add(math + "sqrt", [](Vm&, double x) { return std::sqrt(x); });
  natives.add(math + "ceil", [](Vm&, double x) { return std::ceil(x); });
  natives.add(math + "floor", [](Vm&, double x) { return std::floor(x); });
  natives.add(math + "rint", [](Vm&, double x) { return std::nearbyint(x); });
  natives.add(math + "round", [](Vm&, double x) { return roundHalfUp(x); });
  natives.add(math + "power", [](Vm&, double base, double exponent) { return power(base, exponent); });
  natives.add(math + "atan2", [](Vm&, double y, double x) { return std::atan2(y, x); });
  natives.add(math + "hypot", [](Vm&, double x, double y) { return std::hypot(x, y); });
  natives.add(math + "IEEEremainder", [](Vm&, double x, double y) { return std::remainder(x, y); });
  natives.add(math + "multiplyHigh",
              [](Vm&, int64_t x, int64_t y) { return static_cast<int64_t>(static_cast<__int128>(x) * y >> 64); });
  addForBothWidths<float>(natives, "float");
  addForBothWidths<double>(natives, "double");
}

}  // namespace shufflelab::java
