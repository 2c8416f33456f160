#pragma once

#include <cstdint>

namespace shufflelab::java {

// What a variable holds once generics are erased. Byte to Double are in widening order.
enum class ValueKind : uint8_t { Boolean, Byte, Short, Char, Int, Long, Float, Double, Void, Reference };

}  // namespace shufflelab::java
