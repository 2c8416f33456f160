#pragma once

// The operations on which C++ and Java differ.

#include <cstdint>
#include <limits>
#include <type_traits>

namespace shufflelab::java {

// These two require a divisor other than 0. The most negative number over -1 wraps.
template <class Integer>
Integer quotient(Integer dividend, Integer divisor) {
  return divisor == -1 ? -dividend : dividend / divisor;
}

template <class Integer>
Integer modulus(Integer dividend, Integer divisor) {
  return divisor == -1 ? 0 : dividend % divisor;
}

template <class Integer>
int shiftDistance(int32_t distance) {
  return distance & std::numeric_limits<Integer>::digits;
}

template <class Integer>
Integer shiftLeft(Integer value, int32_t distance) {
  return value << shiftDistance<Integer>(distance);
}

template <class Integer>
Integer shiftRight(Integer value, int32_t distance) {
  return value >> shiftDistance<Integer>(distance);
}

template <class Integer>
Integer shiftRightUnsigned(Integer value, int32_t distance) {
  return static_cast<Integer>(static_cast<std::make_unsigned_t<Integer>>(value) >> shiftDistance<Integer>(distance));
}

// A cast from floating point: NaN is 0, and what is out of range becomes the nearest limit.
template <class Integer>
Integer saturate(double value) {
  using Limits = std::numeric_limits<Integer>;
  if (value >= static_cast<double>(Limits::max())) return Limits::max();
  if (value > static_cast<double>(Limits::min())) return static_cast<Integer>(value);
  return value < 0 ? Limits::min() : 0;
}

}  // namespace shufflelab::java
