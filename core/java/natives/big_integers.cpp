// java.math.Words: arithmetic on integers held as two's complement words, least significant first.

#include "core/java/natives/big_integers.h"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <limits>
#include <string>
#include <vector>

namespace shufflelab::java {
namespace {

namespace mp = boost::multiprecision;
using Integer = mp::number<mp::cpp_int_backend<>, mp::et_off>;

constexpr unsigned kWordBits = 32;

Integer load(Array& array) {
  const auto stored = array.elements<uint32_t>();
  std::vector<uint32_t> words(stored.begin(), stored.end());
  const bool negative = static_cast<int32_t>(words.back()) < 0;
  if (negative) std::ranges::transform(words, words.begin(), std::bit_not{});
  Integer value;
  mp::import_bits(value, words.data(), words.data() + words.size(), kWordBits, false);
  return negative ? -(value + 1) : value;
}

// The result has one word more than the magnitude needs, for the sign.
Array* store(Vm& vm, const Integer& value) {
  const bool negative = value.sign() < 0;
  std::vector<uint32_t> words;
  mp::export_bits(negative ? -(value + 1) : value, std::back_inserter(words), kWordBits, false);
  words.push_back(0);
  if (negative) std::ranges::transform(words, words.begin(), std::bit_not{});
  Array* array = vm.newArray(ValueKind::Int, static_cast<int32_t>(words.size()));
  std::ranges::copy(words, array->elements<uint32_t>().begin());
  vm.charge(array->length);
  return array;
}

// Before an operation whose work grows with the product of two lengths. One that would outlast the budget never begins.
void chargeProduct(Vm& vm, double firstWords, double secondWords) {
  constexpr double kBeyondAnyBudget = 1e18;
  vm.chargeOrHalt(static_cast<int64_t>(std::min(firstWords * secondWords / 4, kBeyondAnyBudget)));
}

// Digits are converted a word's worth at a time, which saves most of the long divisions.
String* digitsOf(Vm& vm, Array& magnitude, int32_t radix) {
  chargeProduct(vm, magnitude.length, magnitude.length);
  uint32_t chunk = radix;
  int chunkDigits = 1;
  for (; chunk <= std::numeric_limits<uint32_t>::max() / radix; chunk *= radix) ++chunkDigits;

  std::string digits;
  for (Integer rest = load(magnitude); rest != 0; rest /= chunk) {
    uint32_t part = mp::integer_modulus(rest, chunk);
    for (int i = 0; i < chunkDigits; ++i, part /= radix) digits += "0123456789abcdefghijklmnopqrstuvwxyz"[part % radix];
  }
  digits.erase(digits.find_last_not_of('0') + 1);
  std::ranges::reverse(digits);
  return vm.newString(digits);
}

}  // namespace

void addBigIntegerNatives(Natives& natives) {
  const std::string words = "java.math.Words.";
  natives.add(words + "add", [](Vm& vm, Array& a, Array& b) { return store(vm, load(a) + load(b)); });
  natives.add(words + "subtract", [](Vm& vm, Array& a, Array& b) { return store(vm, load(a) - load(b)); });
  natives.add(words + "multiply", [](Vm& vm, Array& a, Array& b) {
    chargeProduct(vm, a.length, b.length);
    return store(vm, load(a) * load(b));
  });
  natives.add(words + "divide", [](Vm& vm, Array& a, Array& b) {
    chargeProduct(vm, a.length, b.length);
    return store(vm, load(a) / load(b));
  });
  natives.add(words + "remainder", [](Vm& vm, Array& a, Array& b) {
    chargeProduct(vm, a.length, b.length);
    return store(vm, load(a) % load(b));
  });
  natives.add(words + "gcd", [](Vm& vm, Array& a, Array& b) {
    chargeProduct(vm, a.length, b.length);
    return store(vm, mp::gcd(load(a), load(b)));
  });
  natives.add(words + "pow", [](Vm& vm, Array& base, int32_t exponent) {
    const Integer value = load(base);
    // The last squaring outweighs the rest, and Karatsuba's method takes about n^1.6 for it.
    const double half = value > 1 ? (mp::msb(value) + 1.0) * exponent / kWordBits / 2 : 0;
    chargeProduct(vm, half, 32 * std::pow(half, 0.6));
    return store(vm, mp::pow(value, static_cast<unsigned>(exponent)));
  });
  natives.add(words + "modPow", [](Vm& vm, Array& base, Array& exponent, Array& modulus) {
    chargeProduct(vm, 1.0 * exponent.length * kWordBits, 1.0 * modulus.length * modulus.length);
    return store(vm, mp::powm(load(base), load(exponent), load(modulus)));
  });
  natives.add(words + "sqrt", [](Vm& vm, Array& value) {
    chargeProduct(vm, value.length, value.length);
    return store(vm, mp::sqrt(load(value)));
  });
  natives.add(words + "shiftLeft",
              [](Vm& vm, Array& value, int32_t bits) { return store(vm, load(value) << static_cast<unsigned>(bits)); });
  natives.add(words + "shiftRight",
              [](Vm& vm, Array& value, int32_t bits) { return store(vm, load(value) >> static_cast<unsigned>(bits)); });
  natives.add(words + "digits", [](Vm& vm, Array& value, int32_t radix) { return digitsOf(vm, value, radix); });
}

}  // namespace shufflelab::java
