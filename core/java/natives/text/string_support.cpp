#include "core/java/natives/text/string_support.h"

#include <limits>

#include "core/bytes/blocks.h"

namespace shufflelab::java {
namespace {

struct EmptyString {
  explicit EmptyString(Vm& vm) : literal(vm.image().literal(u"")) {}
  String* literal;
};

[[noreturn]] void raiseOutOfBounds(Vm& vm, const char* error, const std::string& what, int32_t length) {
  vm.raise(error, what + " out of bounds for length " + std::to_string(length));
}

// These make the messages out of line, which keeps the checks small enough to be inlined.
[[noreturn, gnu::noinline]] void refuseIndex(Vm& vm, const char* error, int32_t index, int32_t length) {
  raiseOutOfBounds(vm, error, "Index " + std::to_string(index), length);
}

[[noreturn, gnu::noinline]] void refuseRange(Vm& vm, const char* error, int32_t begin, int32_t end, int32_t length) {
  raiseOutOfBounds(vm, error, "Range [" + std::to_string(begin) + ", " + std::to_string(end) + ")", length);
}

[[noreturn, gnu::noinline]] void refuseCount(Vm& vm, const char* error, int32_t offset, int32_t count, int32_t length) {
  const std::string start = std::to_string(offset);
  raiseOutOfBounds(vm, error, "Range [" + start + ", " + start + " + " + std::to_string(count) + ")", length);
}

[[gnu::noinline]] String* wideSubstring(Vm& vm, String& text, int32_t begin, int32_t length) {
  return vm.newString(viewOf(text.utf16().subspan(begin, length)));
}

}  // namespace

void checkIndex(Vm& vm, int32_t index, int32_t length, const char* error) {
  if (index < 0 || index >= length) refuseIndex(vm, error, index, length);
}

void checkRange(Vm& vm, int32_t begin, int32_t end, int32_t length, const char* error) {
  if (begin < 0 || begin > end || end > length) refuseRange(vm, error, begin, end, length);
}

void checkCount(Vm& vm, int32_t offset, int32_t count, int32_t length, const char* error) {
  if (offset < 0 || count < 0 || count > length - offset) refuseCount(vm, error, offset, count, length);
}

int32_t checkLength(Vm& vm, int64_t length) {
  if (length > std::numeric_limits<int32_t>::max()) {
    vm.raise("java.lang.OutOfMemoryError", "Required length exceeds implementation limit");
  }
  return static_cast<int32_t>(length);
}

std::u16string utf16Of(String& text) {
  std::u16string units;
  appendTo(units, text, 0, text.length);
  return units;
}

void appendTo(std::u16string& out, String& text, int32_t begin, int32_t end) {
  size_t size = out.size();
  out.resize(size + (end - begin));
  withUnits(text, [&](auto units) { std::copy(units.begin() + begin, units.begin() + end, out.data() + size); });
}

int32_t findLatin1(std::span<const uint8_t> text, std::span<const uint8_t> part, int32_t from) {
  if (part.empty()) return from;
  const auto end = static_cast<int32_t>(std::ssize(text) - std::ssize(part) + 1);
  const auto bitsOf = [&](size_t at, int32_t start) {
    return bitsWhere(text.data() + at, start, end, [&](Block block) { return block == part[at]; });
  };
  for (int32_t start = from; start < end; start += kBlockSize) {
    for (uint32_t bits = bitsOf(0, start) & bitsOf(part.size() - 1, start); bits != 0; bits &= bits - 1) {
      const int32_t at = start + std::countr_zero(bits);
      if (sameBytes(text.subspan(at, part.size()), part)) return at;
    }
  }
  return -1;
}

int32_t hashOf(String& text) {
  if (text.hash != 0) return text.hash;
  if (!text.wide) return text.hash = hashBy31<uint8_t>(0, text.latin1());
  for (const char16_t unit : text.utf16()) text.hash = text.hash * 31 + unit;
  return text.hash;
}

String* emptyString(Vm& vm) { return vm.state<EmptyString>().literal; }

String* newAsciiString(Vm& vm, std::string_view ascii) {
  return vm.newLatin1String(reinterpret_cast<const uint8_t*>(ascii.data()), ascii.size());
}

[[gnu::always_inline]] String* substring(Vm& vm, String& text, int32_t begin, int32_t end) {
  int32_t length = end - begin;
  if (length == text.length) return &text;
  if (length == 0) return emptyString(vm);
  return text.wide ? wideSubstring(vm, text, begin, length) : vm.copyLatin1(text.latin1().data() + begin, length);
}

}  // namespace shufflelab::java
