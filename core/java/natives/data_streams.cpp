#include "core/java/natives/data_streams.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <string>

#include "core/java/common/utf.h"
#include "core/java/natives/text/string_support.h"

namespace shufflelab::java {
namespace {

constexpr int64_t kMaxArrayLength = std::numeric_limits<int32_t>::max();
constexpr size_t kMaxUtfLength = 65535;  // writeUTF stores the length in two bytes.

// Where the stream classes keep their state.
struct Layout {
  explicit Layout(Vm& vm) : image(vm.image()) {}

  Image& image;
  Class& dataOutputStream = image.classNamed("java.io.DataOutputStream");
  Class& dataInputStream = image.classNamed("java.io.DataInputStream");
  Class& byteArrayOutput = image.classNamed("java.io.ByteArrayOutputStream");
  Class& byteArrayInput = image.classNamed("java.io.ByteArrayInputStream");
  uint32_t out = image.field("java.io.FilterOutputStream", "out").offset;
  uint32_t written = image.field("java.io.DataOutputStream", "written").offset;
  uint32_t outputArray = image.field("java.io.ByteArrayOutputStream", "buf").offset;
  uint32_t outputCount = image.field("java.io.ByteArrayOutputStream", "count").offset;
  uint32_t in = image.field("java.io.FilterInputStream", "in").offset;
  uint32_t inputArray = image.field("java.io.ByteArrayInputStream", "buf").offset;
  uint32_t inputPosition = image.field("java.io.ByteArrayInputStream", "pos").offset;
  uint32_t inputEnd = image.field("java.io.ByteArrayInputStream", "count").offset;
  Method& write = image.method("java.io.DataOutput", "write(byte[],int,int)");
  Method& readFully = image.method("java.io.DataInput", "readFully(byte[],int,int)");
};

// A user's subclass may override anything, so only the library's own are bypassed.
bool isPlain(const Object* object, const Class& base) {
  return object != nullptr && (object->type == &base || (object->type->superclass == &base && object->type->isLibrary));
}

Object* memoryBeneath(Object& filter, const Class& filterClass, uint32_t offset, const Class& memoryClass) {
  if (!isPlain(&filter, filterClass)) return nullptr;
  auto* beneath = filter.field<Object*>(offset);
  return isPlain(beneath, memoryClass) ? beneath : nullptr;
}

Array& arrayIn(Vm& vm, Object& stream, uint32_t offset) {
  auto* array = stream.field<Array*>(offset);
  if (array == nullptr) vm.raise("java.lang.NullPointerException");
  return *array;
}

[[gnu::noinline]] void appendTo(Vm& vm, Object& stream, std::span<const uint8_t> bytes) {
  const auto& layout = vm.state<Layout>();
  Array* array = &arrayIn(vm, stream, layout.outputArray);
  auto& count = stream.field<int32_t>(layout.outputCount);
  const auto kept = byteRange(vm, *array, 0, count);
  const int64_t needed = count + static_cast<int64_t>(bytes.size());
  if (needed > array->length) {
    if (needed > kMaxArrayLength) vm.raise("java.lang.OutOfMemoryError", "Required array length is too large");
    array = vm.newArray(ValueKind::Byte,
                        static_cast<int32_t>(std::clamp(int64_t{2} * array->length, needed, kMaxArrayLength)));
    std::ranges::copy(kept, array->elements<uint8_t>().begin());
    stream.field<Array*>(layout.outputArray) = array;
  }
  if (!bytes.empty()) std::memmove(array->elements<uint8_t>().data() + count, bytes.data(), bytes.size());
  count = static_cast<int32_t>(needed);
}

[[gnu::noinline]] void writeInJava(Vm& vm, Object& output, const uint8_t* bytes, size_t size) {
  Array* copy = newByteArray(vm, {bytes, size});
  vm.callVirtual(vm.state<Layout>().write, {Slot::of(&output), Slot::of(copy), Slot::of(0), Slot::of(copy->length)});
}

[[gnu::noinline]] Array* readInJava(Vm& vm, Object& input, int32_t count) {
  Array* array = vm.newArray(ValueKind::Byte, count);
  const Handle keep(vm, array);
  vm.callVirtual(vm.state<Layout>().readFully, {Slot::of(&input), Slot::of(array), Slot::of(0), Slot::of(count)});
  return array;
}

// Modified UTF-8 encodes each UTF-16 unit by itself, and U+0000 in two bytes.
std::string toModifiedUtf8(String& text) {
  std::string bytes;
  for (int32_t i = 0; i < text.length; ++i) {
    const char16_t unit = text.at(i);
    if (unit != 0 && unit < 0x80) {
      bytes += static_cast<char>(unit);
      continue;
    }
    if (unit < 0x800) {
      bytes += static_cast<char>(0xC0 | unit >> 6);
    } else {
      bytes += static_cast<char>(0xE0 | unit >> 12);
      bytes += static_cast<char>(0x80 | (unit >> 6 & 0x3F));
    }
    bytes += static_cast<char>(0x80 | (unit & 0x3F));
  }
  return bytes;
}

[[gnu::always_inline]] inline void writeWithLength(Vm& vm, Object& output, std::span<const uint8_t> bytes) {
  DataSink sink(vm, output);
  sink.writeBigEndian(static_cast<uint16_t>(bytes.size()));
  sink.write(bytes);
}

[[gnu::noinline]] void encodeAndWrite(Vm& vm, Object& output, String* text) {
  const std::string encoded = toModifiedUtf8(*text);
  const std::span bytes(reinterpret_cast<const uint8_t*>(encoded.data()), encoded.size());
  if (bytes.size() > kMaxUtfLength) {
    constexpr size_t kShown = 8;
    const std::u16string whole = toUtf16(text->toUtf8());
    vm.raise("java.io.UTFDataFormatException", "encoded string (" + toUtf8(whole.substr(0, kShown)) + "..." +
                                                   toUtf8(whole.substr(whole.size() - kShown)) +
                                                   ") too long: " + std::to_string(bytes.size()) + " bytes");
  }
  writeWithLength(vm, output, bytes);
}

void writeUtf(Vm& vm, Object& output, String* text) {
  if (text == nullptr) {
    vm.raise("java.lang.NullPointerException", R"m(Cannot invoke "String.length()" because "str" is null)m");
  }
  const auto isItself = [](int8_t byte) { return byte > 0; };
  if (text->wide || text->latin1().size() > kMaxUtfLength || !std::ranges::all_of(text->latin1(), isItself)) {
    return encodeAndWrite(vm, output, text);
  }
  writeWithLength(vm, output, text->latin1());
}

[[gnu::noinline]] String* decodeModifiedUtf8(Vm& vm, std::span<const uint8_t> bytes) {
  const auto malformedAround = [&](size_t at) {
    vm.raise("java.io.UTFDataFormatException", "malformed input around byte " + std::to_string(at));
  };
  std::u16string text;
  for (size_t at = 0; at < bytes.size();) {
    const int ones = std::countl_one(bytes[at]);
    if (ones == 1 || ones > 3) malformedAround(at);
    const size_t end = at + std::max(ones, 1);
    if (end > bytes.size()) vm.raise("java.io.UTFDataFormatException", "malformed input: partial character at end");
    unsigned unit = bytes[at] & (0x7FU >> ones);
    while (++at < end) {
      if (std::countl_one(bytes[at]) != 1) malformedAround(ones == 2 ? end : end - 1);
      unit = unit << 6 | (bytes[at] & 0x3FU);
    }
    text += static_cast<char16_t>(unit);
  }
  return vm.newString(text);
}

String* readUtf(Vm& vm, Object& input) {
  DataSource source(vm, input);
  const auto bytes = source.take(source.readBigEndian<uint16_t>());
  return shufflelab::isAscii(bytes) ? vm.newLatin1String(bytes.data(), bytes.size()) : decodeModifiedUtf8(vm, bytes);
}

// All NaNs are written alike, as doubleToLongBits has it.
template <class Bits, class Real>
void writeReal(Vm& vm, Object& output, Real value) {
  if (std::isnan(value)) value = std::numeric_limits<Real>::quiet_NaN();
  DataSink(vm, output).writeBigEndian(std::bit_cast<Bits>(value));
}

template <class Stored, class Passed = Stored>
void addInteger(Natives& natives, const std::string& name) {
  natives.add("java.io.DataOutputStream.write" + name, [](Vm& vm, Object& self, Passed value) {
    DataSink(vm, self).writeBigEndian(static_cast<Stored>(value));
  });
  natives.add("java.io.DataInputStream.read" + name,
              [](Vm& vm, Object& self) -> Passed { return DataSource(vm, self).readBigEndian<Stored>(); });
}

}  // namespace

[[gnu::always_inline]] std::span<uint8_t> byteRange(Vm& vm, Array& array, int32_t offset, int32_t length) {
  checkCount(vm, offset, length, array.length, kIndexError);
  return array.elements<uint8_t>().subspan(offset, length);
}

Array* newByteArray(Vm& vm, std::span<const uint8_t> bytes) {
  Array* array = vm.newArray(ValueKind::Byte, static_cast<int32_t>(bytes.size()));
  copyBytes(bytes, array->elements<uint8_t>().data());
  return array;
}

[[gnu::always_inline]] DataSink::DataSink(Vm& vm, Object& output) : vm_(vm), output_(output) {
  const auto& layout = vm.state<Layout>();
  memory_ = memoryBeneath(output, layout.dataOutputStream, layout.out, layout.byteArrayOutput);
}

[[gnu::always_inline]] void DataSink::write(std::span<const uint8_t> bytes) {
  if (memory_ == nullptr) return writeInJava(vm_, output_, bytes.data(), bytes.size());
  const auto& layout = vm_.state<Layout>();
  auto* array = memory_->field<Array*>(layout.outputArray);
  auto& count = memory_->field<int32_t>(layout.outputCount);
  if (array != nullptr && count >= 0 && std::ssize(bytes) <= array->length - count) [[likely]] {
    copyBytes(bytes, array->elements<uint8_t>().data() + count);
    count += static_cast<int32_t>(bytes.size());
  } else {
    appendTo(vm_, *memory_, bytes);
  }
  auto& total = output_.field<int32_t>(layout.written);
  total = static_cast<int32_t>(std::min(total + static_cast<int64_t>(bytes.size()), kMaxArrayLength));
}

std::span<const uint8_t> DataSink::written() const {
  const auto& layout = vm_.state<Layout>();
  return byteRange(vm_, arrayIn(vm_, *memory_, layout.outputArray), 0, memory_->field<int32_t>(layout.outputCount));
}

void DataSink::clear() {
  const auto& layout = vm_.state<Layout>();
  memory_->field<int32_t>(layout.outputCount) = 0;
  output_.field<int32_t>(layout.written) = 0;
}

[[gnu::always_inline]] DataSource::DataSource(Vm& vm, Object& input) : vm_(vm), input_(input) {
  const auto& layout = vm.state<Layout>();
  memory_ = memoryBeneath(input, layout.dataInputStream, layout.in, layout.byteArrayInput);
}

[[gnu::always_inline]] std::span<const uint8_t> DataSource::take(int32_t count) {
  if (memory_ == nullptr) return readInJava(vm_, input_, count)->elements<uint8_t>();
  const auto& layout = vm_.state<Layout>();
  if (count == 0) return {};
  auto& position = memory_->field<int32_t>(layout.inputPosition);
  const int32_t end = memory_->field<int32_t>(layout.inputEnd);
  if (int64_t{position} + count > end) {
    position = std::max(position, end);
    vm_.raise("java.io.EOFException");
  }
  const auto bytes = byteRange(vm_, arrayIn(vm_, *memory_, layout.inputArray), position, count);
  position += count;
  return bytes;
}

void DataSource::load(std::span<const uint8_t> bytes) {
  const auto& layout = vm_.state<Layout>();
  auto*& array = memory_->field<Array*>(layout.inputArray);
  if (array == nullptr || static_cast<size_t>(array->length) < bytes.size()) {
    array = newByteArray(vm_, bytes);
  } else {
    copyBytes(bytes, array->elements<uint8_t>().data());
  }
  memory_->field<int32_t>(layout.inputPosition) = 0;
  memory_->field<int32_t>(layout.inputEnd) = static_cast<int32_t>(bytes.size());
}

void addDataStreamNatives(Natives& natives) {
  natives.add("java.io.ByteArrayOutputStream.write(int)", [](Vm& vm, Object& self, int32_t value) {
    const auto byte = static_cast<uint8_t>(value);
    appendTo(vm, self, {&byte, 1});
  });
  natives.add("java.io.ByteArrayOutputStream.write(byte[],int,int)",
              [](Vm& vm, Object& self, Array& bytes, int32_t offset, int32_t length) {
                appendTo(vm, self, byteRange(vm, bytes, offset, length));
              });

  addInteger<int8_t, int32_t>(natives, "Byte");
  addInteger<int16_t, int32_t>(natives, "Short");
  addInteger<uint16_t, int32_t>(natives, "Char");
  addInteger<int32_t>(natives, "Int");
  addInteger<int64_t>(natives, "Long");
  natives.add("java.io.DataOutputStream.writeBoolean",
              [](Vm& vm, Object& self, bool value) { DataSink(vm, self).writeBigEndian(static_cast<uint8_t>(value)); });
  natives.add("java.io.DataInputStream.readBoolean",
              [](Vm& vm, Object& self) { return DataSource(vm, self).readBigEndian<uint8_t>() != 0; });
  natives.add("java.io.DataOutputStream.writeFloat",
              [](Vm& vm, Object& self, float value) { writeReal<uint32_t>(vm, self, value); });
  natives.add("java.io.DataInputStream.readFloat", [](Vm& vm, Object& self) {
    return std::bit_cast<float>(DataSource(vm, self).readBigEndian<uint32_t>());
  });
  natives.add("java.io.DataOutputStream.writeDouble",
              [](Vm& vm, Object& self, double value) { writeReal<uint64_t>(vm, self, value); });
  natives.add("java.io.DataInputStream.readDouble", [](Vm& vm, Object& self) {
    return std::bit_cast<double>(DataSource(vm, self).readBigEndian<uint64_t>());
  });
  natives.add("java.io.DataOutputStream.writeUTF",
              [](Vm& vm, Object& self, String* text) { writeUtf(vm, self, text); });
  natives.add("java.io.DataInputStream.readUTF", [](Vm& vm, Object& input) { return readUtf(vm, input); });
}

}  // namespace shufflelab::java
