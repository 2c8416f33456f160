#include "core/job/natives/writables.h"

#include <algorithm>
#include <array>
#include <limits>
#include <string>
#include <utility>

#include "core/shuffle/record.h"

namespace shufflelab::job {
namespace {

using java::Array;
using java::Object;
using java::Vm;
using VintBuffer = std::array<uint8_t, shuffle::kMaxVintBytes>;

// The bytes that a loop over the range would index, with the complaint of the first index that fails.
shuffle::ByteView indexed(Vm& vm, Array& array, int32_t start, int32_t length) {
  if (length <= 0) return {};
  if (start < 0 || length > array.length - start) [[unlikely]] {
    const int32_t index = start < 0 ? start : std::max(start, array.length);
    vm.raise("java.lang.ArrayIndexOutOfBoundsException",
             "Index " + std::to_string(index) + " out of bounds for length " + std::to_string(array.length));
  }
  return array.elements<uint8_t>().subspan(start, length);
}

// Users' raw comparators often give lengths that are too long, which is harmless where the bytes differ in time.
int32_t compareRanges(Vm& vm, Array& a, int32_t aStart, int32_t aLength, Array& b, int32_t bStart, int32_t bLength) {
  const int32_t common = std::min(aLength, bLength);
  const auto inside =
      static_cast<int32_t>(std::min({int64_t{common}, int64_t{a.length} - aStart, int64_t{b.length} - bStart}));
  const int order = shuffle::compareBytes(indexed(vm, a, aStart, inside), indexed(vm, b, bStart, inside));
  if (order != 0) return order;
  indexed(vm, a, aStart, common);
  indexed(vm, b, bStart, common);
  return static_cast<int32_t>(int64_t{aLength} - bLength);
}

template <class Integer>
Integer load(Vm& vm, Array& bytes, int32_t start) {
  return shuffle::loadBigEndian<Integer>(indexed(vm, bytes, start, sizeof(Integer)).data());
}

int64_t loadVLong(Vm& vm, Array& bytes, int32_t start) {
  const uint8_t* first = indexed(vm, bytes, start, 1).data();
  if (std::cmp_greater(shuffle::vintSize(*first), bytes.length - start)) {
    vm.raise("java.io.IOException", "Not enough number of bytes for a zero-compressed integer");
  }
  int64_t value = 0;
  shuffle::readVint(first, value);
  return value;
}

shuffle::ByteView encode(int64_t value, VintBuffer& buffer) {
  return {buffer.data(), shuffle::writeVint(buffer.data(), value)};
}

[[gnu::noinline]] void writeAnyVLong(java::DataSink& sink, int64_t value) {
  VintBuffer buffer;
  sink.write(encode(value, buffer));
}

[[gnu::noinline]] int64_t readVLongAfter(uint8_t first, java::DataSource& source) {
  VintBuffer buffer = {first};
  if (const auto rest = static_cast<int32_t>(shuffle::vintSize(first)) - 1; rest > 0) {
    std::ranges::copy(source.take(rest), buffer.begin() + 1);
  }
  int64_t value = 0;
  shuffle::readVint(buffer.data(), value);
  return value;
}

template <class Integer>
void addVintWriter(java::Natives& natives, std::string name) {
  natives.add(std::move(name), [](Vm& vm, Object& out, Integer value) {
    java::DataSink sink(vm, out);
    writeVLong(sink, value);
  });
}

}  // namespace

[[gnu::always_inline]] void writeVLong(java::DataSink& sink, int64_t value) {
  if (value >= 0 && value <= std::numeric_limits<int8_t>::max())
    return sink.writeBigEndian(static_cast<uint8_t>(value));
  writeAnyVLong(sink, value);
}

[[gnu::always_inline]] int64_t readVLong(java::DataSource& source) {
  const auto first = source.readBigEndian<int8_t>();
  return first >= 0 ? first : readVLongAfter(first, source);
}

int32_t readVInt(Vm& vm, java::DataSource& source) {
  const int64_t value = readVLong(source);
  if (!std::in_range<int32_t>(value)) vm.raise("java.io.IOException", "value too long to fit in integer");
  return static_cast<int32_t>(value);
}

void addWritableNatives(java::Natives& natives) {
  const std::string utils = "org.apache.hadoop.io.WritableUtils.";
  addVintWriter<int32_t>(natives, utils + "writeVInt");
  addVintWriter<int64_t>(natives, utils + "writeVLong");
  natives.add(utils + "readVInt", [](Vm& vm, Object& in) {
    java::DataSource source(vm, in);
    return readVInt(vm, source);
  });
  natives.add(utils + "readVLong", [](Vm& vm, Object& in) {
    java::DataSource source(vm, in);
    return readVLong(source);
  });
  natives.add(utils + "decodeVIntSize",
              [](Vm&, int8_t first) { return static_cast<int32_t>(shuffle::vintSize(static_cast<uint8_t>(first))); });
  natives.add(utils + "getVIntSize", [](Vm&, int64_t value) {
    VintBuffer buffer;
    return static_cast<int32_t>(encode(value, buffer).size());
  });

  const std::string comparator = "org.apache.hadoop.io.WritableComparator.";
  natives.add(comparator + "compareBytes",
              [](Vm& vm, Array& a, int32_t aStart, int32_t aLength, Array& b, int32_t bStart, int32_t bLength) {
                return compareRanges(vm, a, aStart, aLength, b, bStart, bLength);
              });
  natives.add(comparator + "hashBytes(byte[],int,int)", [](Vm& vm, Array& bytes, int32_t start, int32_t length) {
    return hashBytes(indexed(vm, bytes, start, length));
  });
  natives.add(comparator + "readInt", [](Vm& vm, Array& bytes, int32_t at) { return load<int32_t>(vm, bytes, at); });
  natives.add(comparator + "readLong", [](Vm& vm, Array& bytes, int32_t at) { return load<int64_t>(vm, bytes, at); });
  natives.add(comparator + "readVLong", [](Vm& vm, Array& bytes, int32_t at) { return loadVLong(vm, bytes, at); });

  natives.add("org.apache.hadoop.util.LineReader.findEither", [](Vm& vm, Array& array, int32_t start, int32_t end,
                                                                 int8_t first, int8_t second) {
    const auto bytes = java::byteRange(vm, array, start, end - start);
    const auto found = std::ranges::find_if(bytes, [&](int8_t byte) { return byte == first || byte == second; });
    return start + static_cast<int32_t>(found - bytes.begin());
  });
}

}  // namespace shufflelab::job
