#pragma once

// Java's streams as natives see them. Streams in memory are read and written in place; any other is called in Java.

#include <bit>
#include <cstdint>
#include <span>

#include "core/java/vm/natives.h"

namespace shufflelab::java {

// Part of a byte[]; raises IndexOutOfBoundsException as Objects.checkFromIndexSize does.
std::span<uint8_t> byteRange(Vm& vm, Array& array, int32_t offset, int32_t length);
Array* newByteArray(Vm& vm, std::span<const uint8_t> bytes);

inline std::string_view asChars(std::span<const uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Writes to a java.io.DataOutput, which the caller keeps alive. Writing may call Java.
class DataSink {
 public:
  DataSink(Vm& vm, Object& output);

  void write(std::span<const uint8_t> bytes);

  template <class Integer>
  [[gnu::always_inline]] void writeBigEndian(Integer value) {
    value = std::byteswap(value);
    write({reinterpret_cast<const uint8_t*>(&value), sizeof value});
  }

  // These two require a DataOutputStream over memory, such as Hadoop's DataOutputBuffer.
  // The bytes stay valid until the next write.
  [[nodiscard]] std::span<const uint8_t> written() const;
  void clear();

 private:
  Vm& vm_;
  Object& output_;
  Object* memory_;  // The ByteArrayOutputStream beneath, or null.
};

// Reads from a java.io.DataInput, which the caller keeps alive. Reading may call Java.
class DataSource {
 public:
  DataSource(Vm& vm, Object& input);

  // The next `count` bytes, valid until Java runs again. Raises EOFException.
  std::span<const uint8_t> take(int32_t count);

  template <class Integer>
  [[gnu::always_inline]] Integer readBigEndian() {
    Integer value;
    __builtin_memcpy(&value, take(sizeof value).data(), sizeof value);
    return std::byteswap(value);
  }

  // Makes a copy of `bytes` the whole content, reusing the stream's array if it is long enough. Requires a
  // DataInputStream over memory, such as Hadoop's DataInputBuffer, whose array is its own.
  void load(std::span<const uint8_t> bytes);

 private:
  Vm& vm_;
  Object& input_;
  Object* memory_;  // The ByteArrayInputStream beneath, or null.
};

void addDataStreamNatives(Natives& natives);

}  // namespace shufflelab::java
