#include "core/job/natives/key_fields.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "core/java/vm/vm.h"
#include "core/shuffle/bytes.h"
#include "core/shuffle/record.h"

namespace shufflelab::job {
namespace {

using java::Array;
using java::Vm;
using shuffle::ByteView;

// One -k option. KeyFields.java lays out its numbers in this order.
struct Range {
  int64_t firstField;
  int64_t firstByte;
  int64_t lastField;  // 0 is the end of the key.
  int64_t lastByte;   // 0 is the end of the field.
  bool numeric;
  bool reverse;
};
constexpr size_t kRangeSize = 6;

Range rangeAt(Array& ranges, size_t index) {
  const auto numbers = ranges.elements<int32_t>().subspan(index * kRangeSize, kRangeSize);
  return {numbers[0], numbers[1], numbers[2], numbers[3], numbers[4] != 0, numbers[5] != 0};
}

// A cursor over the part of a key that a range selects. Its end may lie before its start.
struct Part {
  ByteView bytes;
  int64_t at;
  int64_t end;

  [[nodiscard]] bool isMissing() const { return at < 0; }
  [[nodiscard]] bool isUsedUp() const { return at >= end; }
  [[nodiscard]] int byte() const { return static_cast<int8_t>(bytes[at]); }
  [[nodiscard]] bool isAt(char wanted) const { return !isUsedUp() && byte() == wanted; }
  [[nodiscard]] bool isAtDigit() const { return !isUsedUp() && byte() >= '0' && byte() <= '9'; }

  void skipZeros() {
    while (isAt('0')) ++at;
  }
  int skipDigits() {
    const int64_t start = at;
    while (isAtDigit()) ++at;
    return static_cast<int>(at - start);
  }
  // 1 if the digits that follow are not all zeros, else 0.
  int tail() {
    skipZeros();
    return isAtDigit() ? 1 : 0;
  }
  bool isZero() {
    skipZeros();
    if (isAt('.')) ++at;
    return tail() == 0;
  }
};

// A key that starts at `from` and ends with `bytes`.
class Key {
 public:
  Key(ByteView bytes, int64_t from, ByteView separator) : bytes_(bytes), from_(from), separator_(separator) {}

  [[nodiscard]] Part whole() const { return {bytes_, from_, to()}; }
  [[nodiscard]] Part select(const Range& range) const { return {bytes_, startOf(range), endOf(range)}; }

 private:
  [[nodiscard]] int64_t to() const { return std::ssize(bytes_); }

  [[nodiscard]] int64_t startOf(const Range& range) const {
    const int64_t field = fieldStart(range.firstField);
    const int64_t start = field + drift(range.firstField) + range.firstByte - 1;
    return field >= 0 && start < to() ? start : -1;
  }

  [[nodiscard]] int64_t endOf(const Range& range) const {
    const int64_t field = range.lastField == 0 ? -1 : fieldStart(range.lastField);
    if (field < 0) return to();
    const int64_t end = range.lastByte == 0 ? nextSeparator(field) : field + range.lastByte;
    return std::min(to(), end + drift(range.lastField));
  }

  [[nodiscard]] int64_t fieldStart(int64_t field) const {
    int64_t at = from_;
    for (; field > 1 && at <= to(); --field) at = nextSeparator(at) + 1;
    return at <= to() ? at : -1;
  }

  // Hadoop counts all but the first byte of a separator twice.
  [[nodiscard]] int64_t drift(int64_t field) const {
    return std::max<int64_t>(field - 1, 0) * (std::ssize(separator_) - 1);
  }

  [[nodiscard]] int64_t nextSeparator(int64_t at) const {
    const ByteView rest = bytes_.subspan(at);
    const auto found =
        separator_.size() == 1 ? std::ranges::find(rest, separator_[0]) : std::ranges::search(rest, separator_).begin();
    return at + (found - rest.begin());
  }

  ByteView bytes_;
  int64_t from_;
  ByteView separator_;
};

bool agree(const Part& a, const Part& b) { return !a.isUsedUp() && !b.isUsedUp() && a.byte() == b.byte(); }

void advance(Part& a, Part& b) {
  ++a.at;
  ++b.at;
}

int compareFractions(Part a, Part b) {
  if (!a.isAt('.') || !b.isAt('.')) {
    const bool leftDecides = a.isAt('.') || b.isUsedUp();
    advance(a, b);
    return leftDecides ? a.tail() : -b.tail();
  }
  while (agree(a, b)) advance(a, b);
  if (a.isUsedUp() || b.isUsedUp()) return a.tail() - b.tail();
  if (a.isAtDigit() && b.isAtDigit()) return a.byte() - b.byte();
  return static_cast<int>(a.isAtDigit()) - static_cast<int>(b.isAtDigit());
}

// The two leading bytes stand in for a part that is used up.
int compareMagnitudes(Part a, Part b, int left, int right) {
  a.skipZeros();
  b.skipZeros();
  while (a.isAtDigit() && agree(a, b)) advance(a, b);
  if (!a.isUsedUp()) left = a.byte();
  if (!b.isUsedUp()) right = b.byte();
  if ((left == '.' && !b.isAtDigit()) || (right == '.' && !a.isAtDigit())) return compareFractions(a, b);
  const int longer = a.skipDigits() - b.skipDigits();
  return longer != 0 ? longer : left - right;
}

int compareNumbers(Part a, Part b) {
  const int left = a.byte();
  const int right = b.byte();
  if (left != '-' && right != '-') return compareMagnitudes(a, b, left, right);
  if (left == '-') ++a.at;
  if (right == '-') ++b.at;
  if (left == right) return -compareMagnitudes(a, b, left, right);
  if (a.isZero() && b.isZero()) return 0;
  return left == '-' ? -1 : 1;
}

int compareTexts(const Part& a, const Part& b) {
  const int64_t aLength = a.end - a.at;
  const int64_t bLength = b.end - b.at;
  if (aLength < 0 || bLength < 0) return static_cast<int>(aLength - bLength);
  return shuffle::compareBytes(a.bytes.subspan(a.at, aLength), b.bytes.subspan(b.at, bLength));
}

// A missing part on the left is smaller even if the right one is missing too.
int compareParts(const Range& range, const Part& a, const Part& b) {
  if (a.isMissing()) return -1;
  if (b.isMissing()) return 1;
  return range.numeric ? compareNumbers(a, b) : compareTexts(a, b);
}

int compareKeys(Array& ranges, const Key& a, const Key& b) {
  if (ranges.length == 0) return compareTexts(a.whole(), b.whole());
  for (size_t i = 0; i < ranges.length / kRangeSize; ++i) {
    const Range range = rangeAt(ranges, i);
    const int order = compareParts(range, a.select(range), b.select(range));
    if (order != 0) return range.reverse ? -order : order;
  }
  return 0;
}

Key serializedText(Vm& vm, Array& bytes, int32_t start, int32_t length, Array& separator) {
  if (start < 0 || length <= 0 || length > bytes.length - start) [[unlikely]] {
    vm.raise("java.lang.ArrayIndexOutOfBoundsException", "The key lies outside its array");
  }
  const ByteView all = bytes.elements<uint8_t>();
  const int64_t prefix = std::min(static_cast<int32_t>(shuffle::vintSize(all[start])), length);
  return {all.first(start + length), start + prefix, separator.elements<uint8_t>()};
}

Part partOf(Array& ranges, int32_t index, Array& separator, Array& key) {
  return Key(key.elements<uint8_t>(), 0, separator.elements<uint8_t>()).select(rangeAt(ranges, index));
}

}  // namespace

void addKeyFieldNatives(java::Natives& natives) {
  const std::string prefix = "shufflelab.hadoop.KeyFields.";
  natives.add(prefix + "compareKeys",
              [](Vm& vm, Array& ranges, Array& separator, Array& a, int32_t aStart, int32_t aLength, Array& b,
                 int32_t bStart, int32_t bLength) -> int32_t {
                return compareKeys(ranges, serializedText(vm, a, aStart, aLength, separator),
                                   serializedText(vm, b, bStart, bLength, separator));
              });
  natives.add(prefix + "findStart", [](Vm&, Array& ranges, int32_t index, Array& separator, Array& key) {
    return static_cast<int32_t>(partOf(ranges, index, separator, key).at);
  });
  natives.add(prefix + "findEnd", [](Vm&, Array& ranges, int32_t index, Array& separator, Array& key) {
    return static_cast<int32_t>(partOf(ranges, index, separator, key).end);
  });
}

}  // namespace shufflelab::job
