#include "core/java/vm/concat.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "core/bytes/short_runs.h"

namespace shufflelab::java {
namespace {

constexpr std::string_view kNull = "null";

int64_t numberIn(const ConcatSite::Part& part, Frame frame) {
  return part.kind == ValueKind::Long ? frame[part.source].l : frame[part.source].i;
}

int decimalLength(int64_t number) {
  int length = number < 0 ? 2 : 1;
  while ((number /= 10) != 0) ++length;
  return length;
}

template <class Unit>
void fill(Unit* out, const ConcatSite& site, Frame frame) {
  for (const ConcatSite::Part& part : site.parts) {
    const Slot value = frame[part.source];
    if (part.kind == ValueKind::Char) {
      *out++ = static_cast<Unit>(value.i);
    } else if (part.kind != ValueKind::Reference) {
      std::array<char, std::numeric_limits<int64_t>::digits10 + 2> digits;
      char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), numberIn(part, frame)).ptr;
      out = std::copy(digits.data(), end, out);
    } else if (auto* string = static_cast<String*>(value.ref); string == nullptr) {
      out = std::ranges::copy(kNull, out).out;
    } else if constexpr (std::is_same_v<Unit, uint8_t>) {
      out = copyBytes(string->latin1(), out);
    } else if (!string->wide) {
      out = std::ranges::copy(string->latin1(), out).out;
    } else {
      out = std::ranges::copy(string->utf16(), out).out;
    }
  }
}

}  // namespace

String* concatenate(Vm& vm, const ConcatSite& site, Frame frame) {
  int64_t length = 0;
  bool wide = false;
  for (const ConcatSite::Part& part : site.parts) {
    const Slot value = frame[part.source];
    if (part.kind == ValueKind::Char) {
      ++length;
      wide |= value.i > 0xFF;
    } else if (part.kind != ValueKind::Reference) {
      length += decimalLength(numberIn(part, frame));
    } else if (const auto* string = static_cast<String*>(value.ref)) {
      length += string->length;
      wide |= string->wide;
    } else {
      length += std::ssize(kNull);
    }
  }
  if (length > std::numeric_limits<int32_t>::max()) {
    vm.raise("java.lang.OutOfMemoryError", "Overflow: String length out of range");
  }
  String* result = vm.allocateString(static_cast<int32_t>(length), wide);
  if (wide) {
    fill(result->utf16().data(), site, frame);
  } else {
    fill(result->latin1().data(), site, frame);
  }
  return result;
}

}  // namespace shufflelab::java
