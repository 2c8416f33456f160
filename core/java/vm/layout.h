#pragma once

// The sizes of objects, and the meaning of Object::header.

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/java/vm/class.h"

namespace shufflelab::java {

// Collections mark with these two bits in turn, so marks never need clearing. A literal has both for ever.
inline constexpr uint32_t kMarkBits = 0b11;
// The object has its own allocation, outside the heap's blocks.
inline constexpr uint32_t kSeparateBit = 0b100;
// The rest is the source of the identity hash; 0 until that is asked for.
inline constexpr int kHashShift = 3;

// Sizes are 64 bits wide even in WebAssembly, so that a huge length cannot wrap.
constexpr uint64_t alignUp(uint64_t bytes, uint64_t alignment = 8) {
  return (bytes + alignment - 1) & ~(alignment - 1);
}

constexpr uint32_t fieldSize(ValueKind kind) {
  if (kind == ValueKind::Reference) return sizeof(Object*);
  return kind == ValueKind::Long || kind == ValueKind::Double ? sizeof(int64_t) : sizeof(int32_t);
}

constexpr uint64_t arraySize(const Class& type, int32_t length) {
  return alignUp(sizeof(Array) + static_cast<uint64_t>(length) * type.elementSize);
}

constexpr uint64_t stringSize(int32_t length, bool wide) {
  return alignUp(sizeof(String) + static_cast<uint64_t>(length) * (wide ? 2 : 1));
}

inline size_t sizeOf(const Object& object) {
  switch (object.type->shape) {
    case Class::Shape::Instance: return object.type->instanceSize;
    case Class::Shape::Array: return arraySize(*object.type, static_cast<const Array&>(object).length);
    case Class::Shape::String: break;
  }
  const auto& string = static_cast<const String&>(object);
  return stringSize(string.length, string.wide);
}

template <class Visit>
void forEachReference(Object& object, Visit visit) {
  if (object.type->shape == Class::Shape::Instance) {
    for (const uint32_t offset : object.type->referenceOffsets) visit(object.field<Object*>(offset));
  } else if (object.type->shape == Class::Shape::Array && object.type->component->kind == ValueKind::Reference) {
    for (Object*& element : static_cast<Array&>(object).elements<Object*>()) visit(element);
  }
}

inline bool needsWideString(std::u16string_view text) {
  char16_t bits = 0;
  for (const char16_t unit : text) bits |= unit;
  return bits > 0xFF;
}

// Requires a string of the text's length and width.
inline void fillString(String& string, std::u16string_view text) {
  if (string.wide) {
    std::ranges::copy(text, string.utf16().begin());
  } else {
    std::ranges::transform(text, string.latin1().begin(), [](char16_t unit) { return static_cast<uint8_t>(unit); });
  }
}

}  // namespace shufflelab::java
