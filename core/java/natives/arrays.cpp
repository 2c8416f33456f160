// java.util.Arrays for primitive elements, and the copying and filling of reference arrays.

#include "core/java/natives/arrays.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <type_traits>

#include "core/java/vm/natives.h"

namespace shufflelab::java {
namespace {

using Boolean = uint8_t;

constexpr const char* kIllegalArgument = "java.lang.IllegalArgumentException";
constexpr const char* kOutOfBounds = "java.lang.ArrayIndexOutOfBoundsException";

// Java's floatToIntBits and doubleToLongBits, which know one NaN; integers stay as they are.
template <class T>
auto bitsOf(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    using Bits = std::conditional_t<sizeof(T) == sizeof(int32_t), int32_t, int64_t>;
    return std::bit_cast<Bits>(std::isnan(value) ? std::numeric_limits<T>::quiet_NaN() : value);
  } else {
    return value;
  }
}

// An integer that orders values as the box's compare method does: -0.0 before 0.0, and NaN last.
template <class T>
auto rankOf(T value) {
  auto bits = bitsOf(value);
  if constexpr (std::is_floating_point_v<T>) {
    if (bits < 0) bits ^= std::numeric_limits<decltype(bits)>::max();
  }
  return bits;
}

template <class T>
int32_t compareValues(T first, T second) {
  if constexpr (sizeof(T) < sizeof(int32_t)) {
    return first - second;
  } else {
    return static_cast<int32_t>(rankOf(first) > rankOf(second)) - static_cast<int32_t>(rankOf(first) < rankOf(second));
  }
}

template <class T>
uint32_t hashOf(T value) {
  constexpr uint32_t kHashOfTrue = 1231;
  constexpr uint32_t kHashOfFalse = 1237;
  if constexpr (std::is_same_v<T, Boolean>) {
    return value != 0 ? kHashOfTrue : kHashOfFalse;
  } else if constexpr (sizeof(T) == sizeof(int64_t)) {
    const auto bits = static_cast<uint64_t>(bitsOf(value));
    return static_cast<uint32_t>(bits ^ (bits >> 32U));
  } else {
    return static_cast<uint32_t>(bitsOf(value));
  }
}

void checkRange(Vm& vm, int32_t length, int32_t from, int32_t to) {
  if (from > to) {
    vm.raise(kIllegalArgument, "fromIndex(" + std::to_string(from) + ") > toIndex(" + std::to_string(to) + ")");
  }
  if (from < 0 || to > length) {
    vm.raise(kOutOfBounds, "Array index out of range: " + std::to_string(from < 0 ? from : to));
  }
}

template <class T>
std::span<T> slice(Vm& vm, Array& array, int32_t from, int32_t to) {
  checkRange(vm, array.length, from, to);
  return array.elements<T>().subspan(from, to - from);
}

template <class T>
void sort(Vm& vm, Array& array, int32_t from, int32_t to) {
  const std::span<T> values = slice<T>(vm, array, from, to);
  vm.charge(static_cast<int64_t>(values.size()) * std::bit_width(values.size()));
  std::ranges::sort(values, [](T first, T second) { return rankOf(first) < rankOf(second); });
}

// Among equal elements it finds the one that Java finds.
template <class T>
int32_t search(Vm& vm, Array& array, int32_t from, int32_t to, T key) {
  checkRange(vm, array.length, from, to);
  while (from < to) {
    const int32_t middle = from + ((to - from - 1) / 2);
    const int32_t order = compareValues(array.elements<T>()[middle], key);
    if (order == 0) return middle;
    if (order < 0) {
      from = middle + 1;
    } else {
      to = middle;
    }
  }
  return -from - 1;
}

template <class T>
void fill(Vm& vm, Array& array, int32_t from, int32_t to, T value) {
  const std::span<T> values = slice<T>(vm, array, from, to);
  if constexpr (std::is_pointer_v<T>) {
    if (!values.empty() && value != nullptr && !value->type->isSubclassOf(*array.type->component)) {
      vm.raise("java.lang.ArrayStoreException", value->type->name);
    }
  }
  vm.charge(to - from);
  std::ranges::fill(values, value);
}

// Pads with zeros beyond the original's end. Requires `from` to lie within the original.
template <class T>
Array* copy(Vm& vm, Array& original, int32_t from, int32_t length) {
  Array* result = vm.newArray(*original.type, length);
  std::copy_n(original.elements<T>().data() + from, std::min(length, original.length - from),
              result->elements<T>().data());
  return result;
}

void checkCopiedRange(Vm& vm, const Array& original, int32_t from, int32_t to) {
  if (from > to) vm.raise(kIllegalArgument, std::to_string(from) + " > " + std::to_string(to));
  if (from > original.length) {
    vm.raise(kOutOfBounds, "arraycopy: length " + std::to_string(original.length - from) + " is negative");
  }
  if (from < 0) {
    const Class& component = *original.type->component;
    vm.raise(kOutOfBounds, "arraycopy: source index " + std::to_string(from) + " out of bounds for " +
                               (component.kind == ValueKind::Reference ? "object array" : component.name) + "[" +
                               std::to_string(original.length) + "]");
  }
}

template <class T>
int32_t mismatch(Vm& vm, std::span<T> first, std::span<T> second) {
  const auto stop = std::ranges::mismatch(first, second, {}, bitsOf<T>, bitsOf<T>);
  const auto index = static_cast<int32_t>(stop.in1 - first.begin());
  vm.charge(index);
  return stop.in1 == first.end() && stop.in2 == second.end() ? -1 : index;
}

template <class T>
int32_t compare(Vm& vm, std::span<T> first, std::span<T> second) {
  const auto index = static_cast<size_t>(mismatch(vm, first, second));
  if (index < first.size() && index < second.size()) return compareValues(first[index], second[index]);
  return static_cast<int32_t>(first.size()) - static_cast<int32_t>(second.size());
}

std::string method(const std::string& name, const std::string& parameters) {
  return "java.util.Arrays." + name + "(" + parameters + ")";
}

template <class T>
void addCopying(Natives& natives, const std::string& type) {
  natives.add(method("fill", type + "[]," + type),
              [](Vm& vm, Array& array, T value) { fill(vm, array, 0, array.length, value); });
  natives.add(method("fill", type + "[],int,int," + type),
              [](Vm& vm, Array& array, int32_t from, int32_t to, T value) { fill(vm, array, from, to, value); });
  natives.add(method("copyOf", type + "[],int"),
              [](Vm& vm, Array& original, int32_t length) { return copy<T>(vm, original, 0, length); });
  natives.add(method("copyOfRange", type + "[],int,int"), [](Vm& vm, Array& original, int32_t from, int32_t to) {
    checkCopiedRange(vm, original, from, to);
    return copy<T>(vm, original, from, to - from);
  });
}

template <class T>
void addSorting(Natives& natives, const std::string& type) {
  for (const char* name : {"sort", "parallelSort"}) {
    natives.add(method(name, type + "[]"), [](Vm& vm, Array& array) { sort<T>(vm, array, 0, array.length); });
  }
  natives.add(method("sort", type + "[],int,int"),
              [](Vm& vm, Array& array, int32_t from, int32_t to) { sort<T>(vm, array, from, to); });
  natives.add(method("binarySearch", type + "[]," + type),
              [](Vm& vm, Array& array, T key) { return search(vm, array, 0, array.length, key); });
  natives.add(method("binarySearch", type + "[],int,int," + type),
              [](Vm& vm, Array& array, int32_t from, int32_t to, T key) { return search(vm, array, from, to, key); });
}

// Binds a comparison of two ranges.
template <class T, auto Compare>
void addForRanges(Natives& natives, const std::string& name, const std::string& type) {
  natives.add(method(name, type + "[],int,int," + type + "[],int,int"),
              [](Vm& vm, Array& a, int32_t aFrom, int32_t aTo, Array& b, int32_t bFrom, int32_t bTo) {
                const std::span<T> first = slice<T>(vm, a, aFrom, aTo);
                return Compare(vm, first, slice<T>(vm, b, bFrom, bTo));
              });
}

template <class T>
bool equal(Vm& vm, std::span<T> first, std::span<T> second) {
  return first.size() == second.size() && mismatch(vm, first, second) < 0;
}

template <class T>
void addComparing(Natives& natives, const std::string& type) {
  const std::string pair = type + "[]," + type + "[]";
  natives.add(method("equals", pair), [](Vm& vm, Array* a, Array* b) {
    return a == b || (a != nullptr && b != nullptr && equal(vm, a->elements<T>(), b->elements<T>()));
  });
  natives.add(method("compare", pair), [](Vm& vm, Array* a, Array* b) {
    if (a == b) return 0;
    if (a == nullptr || b == nullptr) return a == nullptr ? -1 : 1;
    return compare(vm, a->elements<T>(), b->elements<T>());
  });
  natives.add(method("mismatch", pair),
              [](Vm& vm, Array& a, Array& b) { return mismatch(vm, a.elements<T>(), b.elements<T>()); });
  addForRanges<T, equal<T>>(natives, "equals", type);
  addForRanges<T, compare<T>>(natives, "compare", type);
  addForRanges<T, mismatch<T>>(natives, "mismatch", type);
  natives.add(method("hashCode", type + "[]"), [](Vm& vm, Array* array) {
    if (array == nullptr) return 0;
    vm.charge(array->length);
    uint32_t hash = 1;
    for (const T value : array->elements<T>()) hash = (31 * hash) + hashOf(value);
    return static_cast<int32_t>(hash);
  });
}

template <class T>
void addPrimitive(Natives& natives, const std::string& type) {
  addCopying<T>(natives, type);
  addComparing<T>(natives, type);
  if constexpr (!std::is_same_v<T, Boolean>) addSorting<T>(natives, type);
}

}  // namespace

void addArraysNatives(Natives& natives) {
  natives.add("java.util.Arrays.checkRange",
              [](Vm& vm, int32_t length, int32_t from, int32_t to) { checkRange(vm, length, from, to); });
  addCopying<Object*>(natives, "Object");
  addPrimitive<Boolean>(natives, "boolean");
  addPrimitive<int8_t>(natives, "byte");
  addPrimitive<int16_t>(natives, "short");
  addPrimitive<char16_t>(natives, "char");
  addPrimitive<int32_t>(natives, "int");
  addPrimitive<int64_t>(natives, "long");
  addPrimitive<float>(natives, "float");
  addPrimitive<double>(natives, "double");
}

}  // namespace shufflelab::java
