#pragma once

#include <cstdint>

namespace shufflelab::java {

// A set of the flags below. Those up to kStrict have java.lang.reflect.Modifier's values.
using Modifiers = uint32_t;

inline constexpr Modifiers kPublic = 0x1;
inline constexpr Modifiers kPrivate = 0x2;
inline constexpr Modifiers kProtected = 0x4;
inline constexpr Modifiers kStatic = 0x8;
inline constexpr Modifiers kFinal = 0x10;
inline constexpr Modifiers kSynchronized = 0x20;
inline constexpr Modifiers kVolatile = 0x40;
inline constexpr Modifiers kTransient = 0x80;
inline constexpr Modifiers kNative = 0x100;
inline constexpr Modifiers kInterface = 0x200;
inline constexpr Modifiers kAbstract = 0x400;
inline constexpr Modifiers kStrict = 0x800;
inline constexpr Modifiers kSynthetic = 0x1000;
inline constexpr Modifiers kEnum = 0x4000;
inline constexpr Modifiers kRecord = 0x10000;
inline constexpr Modifiers kDefault = 0x20000;
inline constexpr Modifiers kSealed = 0x40000;
inline constexpr Modifiers kNonSealed = 0x80000;
inline constexpr Modifiers kVarargs = 0x100000;

}  // namespace shufflelab::java
