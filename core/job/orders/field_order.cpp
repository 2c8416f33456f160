#include "core/job/orders/field_order.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/shuffle/record.h"

namespace shufflelab::job {
namespace {

using shuffle::ByteView;
using shuffle::loadBigEndian;

// A string ends with a zero, and a zero or a one inside it takes two bytes. So a prefix comes first, whatever follows.
uint8_t* appendString(ByteView text, bool isModifiedUtf8, uint8_t* out) {
  constexpr uint8_t kZeroLead = 0xC0;  // Modified UTF-8 writes U+0000 as C0 80, and otherwise keeps UTF-16's order.
  const uint8_t zero = isModifiedUtf8 ? kZeroLead : 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const uint8_t byte = text[at];
    *out++ = byte;
    if (byte == 1) [[unlikely]] {
      *out++ = 2;
    } else if (byte == zero) [[unlikely]] {
      at += static_cast<size_t>(isModifiedUtf8);
      out[-1] = 1;
      *out++ = 1;
    }
  }
  *out++ = 0;
  return out;
}

uint8_t* appendReal(double value, uint8_t* out) {
  const uint64_t bits = std::byteswap(shuffle::sortableBits(value));
  std::memcpy(out, &bits, sizeof bits);
  return out + sizeof bits;
}

// Writes at most twice the field's bytes, and two more.
uint8_t* appendAscending(ByteView field, FieldFormat format, uint8_t* out) {
  switch (format) {
    case FieldFormat::Utf:
    case FieldFormat::Text: return appendString(field, format == FieldFormat::Utf, out);
    case FieldFormat::Float: return appendReal(std::bit_cast<float>(loadBigEndian<int32_t>(field.data())), out);
    case FieldFormat::Double: return appendReal(std::bit_cast<double>(loadBigEndian<int64_t>(field.data())), out);
    default: break;
  }
  uint8_t* end = copyBytes(field, out);
  *out ^= 0x80;
  return end;
}

bool isTame(ByteView field, FieldFormat format) {
  constexpr int64_t kBound = int64_t{1} << 30;
  const int64_t bits = field.size() == 8 ? loadBigEndian<int64_t>(field.data()) : loadBigEndian<int32_t>(field.data());
  if (format == FieldFormat::Int || format == FieldFormat::Long) return bits > -kBound && bits < kBound;
  const double real =
      format == FieldFormat::Float ? std::bit_cast<float>(static_cast<int32_t>(bits)) : std::bit_cast<double>(bits);
  return !std::isnan(real) && (real != 0 || bits == 0);
}

}  // namespace

FieldOrder::FieldOrder(java::Vm& vm, FieldRanking ranking, std::unique_ptr<KeyOrder> comparator)
    : vm_(vm), ranking_(std::move(ranking)), comparator_(std::move(comparator)), parts_(ranking_.fields.size()) {
  if (ranking_.deriving) deriver_.emplace(vm, *ranking_.deriving);
}

[[gnu::always_inline]] inline ByteView FieldOrder::take(ByteView& rest, size_t size) {
  // A field of the mapper's key may have held another class than a new key's does.
  if (size > rest.size()) vm_.raise("java.lang.RuntimeException", "java.io.EOFException");
  return std::exchange(rest, rest.subspan(size)).first(size);
}

[[gnu::always_inline]] inline ByteView FieldOrder::takeField(ByteView& rest, FieldFormat format) {
  switch (format) {
    case FieldFormat::Boolean:
    case FieldFormat::Byte: return take(rest, 1);
    case FieldFormat::Short: return take(rest, 2);
    case FieldFormat::Int:
    case FieldFormat::Float: return take(rest, 4);
    case FieldFormat::Long:
    case FieldFormat::Double: return take(rest, 8);
    case FieldFormat::Utf: return take(rest, loadBigEndian<uint16_t>(take(rest, 2).data()));
    case FieldFormat::Text: break;
  }
  int64_t size = 0;
  shuffle::readVint(take(rest, rest.empty() ? 1 : shuffle::vintSize(rest[0])).data(), size);
  return take(rest, static_cast<size_t>(size));
}

[[gnu::always_inline]] inline void FieldOrder::findParts(ByteView key) {
  for (size_t field = 0; field < parts_.size(); ++field) parts_[field] = takeField(key, ranking_.fields[field]);
}

bool FieldOrder::partsAreTame() const {
  return std::ranges::all_of(ranking_.guarded,
                             [this](size_t field) { return isTame(parts_[field], ranking_.fields[field]); });
}

ByteView FieldOrder::normalize(ByteView key, shuffle::Bytes& scratch) {
  const std::optional<ByteView> fields = deriver_ && areAllTame_ ? deriver_->derive(key) : key;
  areAllTame_ &= fields.has_value();
  if (!fields || !areAllTame_) return {};
  const ByteView normal = encode(*fields, scratch);
  areAllTame_ = partsAreTame();
  return normal;
}

ByteView FieldOrder::encode(ByteView fields, shuffle::Bytes& scratch) {
  if (const size_t room = 2 * (fields.size() + parts_.size()) + 1; scratch.size() < room) scratch.resize(room);
  findParts(fields);
  uint8_t* out = scratch.data();
  for (const auto [field, descending] : ranking_.criteria) {
    uint8_t* const start = std::exchange(out, appendAscending(parts_[field], ranking_.fields[field], out));
    if (!descending) continue;
#pragma clang loop vectorize(disable) unroll(disable)
    for (uint8_t* byte = start; byte != out; ++byte) *byte = ~*byte;
  }
  return {scratch.data(), out};
}

int FieldOrder::compare(ByteView a, ByteView b) {
  if (deriver_) return comparator_->compare(a, b);
  const ByteView left = encode(a, left_);
  const bool isLeftTame = partsAreTame();
  const ByteView right = encode(b, right_);
  if (!isLeftTame || !partsAreTame()) return comparator_->compare(a, b);
  const int order = shuffle::compareBytes(left, right);
  return order == 0 ? ranking_.tie : std::clamp(order, -1, 1);
}

}  // namespace shufflelab::job
