#include <bit>
#include <cmath>

#include "core/java/natives/text/text.h"

namespace shufflelab::java {
namespace {

template <class T>
constexpr std::string_view kBoxName = std::is_same_v<T, int32_t>   ? "java.lang.Integer"
                                      : std::is_same_v<T, int64_t> ? "java.lang.Long"
                                      : std::is_same_v<T, float>   ? "java.lang.Float"
                                                                   : "java.lang.Double";

template <class T>
std::string nameOf(std::string_view method) {
  return std::string(kBoxName<T>) + "." + std::string(method);
}

template <class T>
void addBitOperations(Natives& natives) {
  using Bits = std::make_unsigned_t<T>;
  natives.add(nameOf<T>("numberOfLeadingZeros"), [](Vm&, T bits) { return std::countl_zero<Bits>(bits); });
  natives.add(nameOf<T>("numberOfTrailingZeros"), [](Vm&, T bits) { return std::countr_zero<Bits>(bits); });
  natives.add(nameOf<T>("bitCount"), [](Vm&, T bits) { return std::popcount<Bits>(bits); });
  natives.add(nameOf<T>("reverseBytes"), [](Vm&, T bits) { return std::byteswap(bits); });
  natives.add(nameOf<T>("reverse"),
              [](Vm&, T bits) { return static_cast<T>(__builtin_bitreverse64(bits) >> (64 - sizeof(T) * 8)); });
  natives.add(nameOf<T>("divideUnsigned"), [](Vm& vm, T dividend, T divisor) {
    if (divisor == 0) vm.raise("java.lang.ArithmeticException", "/ by zero");
    return static_cast<T>(static_cast<Bits>(dividend) / static_cast<Bits>(divisor));
  });
}

// -0.0 is below 0.0, and NaN is above all else.
template <class Float>
int32_t compare(Float x, Float y) {
  if (x < y) return -1;
  if (x > y) return 1;
  if (x == y) return int32_t{std::signbit(y)} - int32_t{std::signbit(x)};
  return int32_t{std::isnan(x)} - int32_t{std::isnan(y)};
}

template <class Float, class Bits>
void addFloatOperations(Natives& natives, std::string_view toBits, std::string_view fromBits) {
  natives.add(nameOf<Float>(toBits), [](Vm&, Float value) { return std::bit_cast<Bits>(value); });
  natives.add(nameOf<Float>(fromBits), [](Vm&, Bits bits) { return std::bit_cast<Float>(bits); });
  natives.add(nameOf<Float>("compare"), [](Vm&, Float x, Float y) { return compare(x, y); });
}

}  // namespace

void addBoxNatives(Natives& natives) {
  addBitOperations<int32_t>(natives);
  addBitOperations<int64_t>(natives);
  addFloatOperations<float, int32_t>(natives, "floatToRawIntBits", "intBitsToFloat");
  addFloatOperations<double, int64_t>(natives, "doubleToRawLongBits", "longBitsToDouble");
}

}  // namespace shufflelab::java
