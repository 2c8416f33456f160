#pragma once

// How Java values lie in memory. Objects never move.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace shufflelab::java {

struct Class;

struct Object {
  Class* type;
  uint32_t header;  // The collector's mark and the identity hash.

  // T is int32_t (also for boolean, byte, short and char), int64_t, float, double or a pointer.
  template <class T>
  T& field(uint32_t offset) {
    return *reinterpret_cast<T*>(reinterpret_cast<std::byte*>(this) + offset);
  }
};

struct alignas(8) Array : Object {
  int32_t length;

  // T has the element's own width: uint8_t for boolean and byte, char16_t for char, Object* for references.
  template <class T>
  std::span<T> elements() {
    return {reinterpret_cast<T*>(this + 1), static_cast<size_t>(length)};
  }
};

// java.lang.String, with its characters inline. A string is wide exactly when it holds a character above U+00FF,
// so equal strings have equal bytes.
struct String : Object {
  int32_t length;
  int32_t hash;  // 0 until computed.
  bool wide;

  std::span<uint8_t> latin1() { return {reinterpret_cast<uint8_t*>(this + 1), static_cast<size_t>(length)}; }
  std::span<char16_t> utf16() { return {reinterpret_cast<char16_t*>(this + 1), static_cast<size_t>(length)}; }
  char16_t at(int32_t index) { return wide ? utf16()[index] : latin1()[index]; }
  // A lone surrogate becomes '?', as in Java's encoder.
  std::string toUtf8();
};

// A register, argument or static field. boolean, byte, short and char are held in `i`.
union Slot {
  int64_t l;
  int32_t i;
  float f;
  double d;
  Object* ref;

  // Writes all eight bytes, since a processor stalls when it copies a slot of which only half was just written.
  template <class T>
  static Slot of(T value) {
    if constexpr (std::is_convertible_v<T, Object*>) {
      return {.l = static_cast<int64_t>(reinterpret_cast<uintptr_t>(static_cast<Object*>(value)))};
    } else if constexpr (std::is_same_v<T, double>) {
      return {.d = value};
    } else if constexpr (std::is_same_v<T, float>) {
      return {.l = std::bit_cast<uint32_t>(value)};
    } else {
      return {.l = static_cast<int64_t>(value)};
    }
  }
};

}  // namespace shufflelab::java
