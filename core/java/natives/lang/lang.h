#pragma once

// The natives of java.lang, apart from strings and boxes, and of java.lang.reflect.

#include <span>

#include "core/java/vm/natives.h"

namespace shufflelab::java {

void addClassNatives(Natives& natives);
void addMathNatives(Natives& natives);
void addObjectNatives(Natives& natives);
void addReflectionNatives(Natives& natives);
void addSystemNatives(Natives& natives);
void addThreadNatives(Natives& natives);

// A Class[] of the types.
Array* newClassArray(Vm& vm, std::span<Class* const> types);
// Raises IllegalArgumentException where Java has no such array type.
Class& checkedArrayOf(Vm& vm, Class& component);

inline std::byte* elementAddress(Array& array, int32_t index) {
  return array.elements<std::byte>().data() + static_cast<size_t>(index) * array.type->elementSize;
}

// Whether the class is in a package that programs cannot name.
inline bool isInternal(const Class& type) { return type.isLibrary && type.name.starts_with("shufflelab."); }

}  // namespace shufflelab::java
