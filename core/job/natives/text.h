#pragma once

#include <cstdint>
#include <span>

#include "core/bytes/short_runs.h"
#include "core/java/vm/natives.h"

namespace shufflelab::job {

// An org.apache.hadoop.io.Text. Programs can see its array, so each operation grows and reuses it as Hadoop's does.
class TextRef {
 public:
  [[gnu::always_inline]] TextRef(java::Vm& vm, java::Object& text)
      : vm_(vm), array_(text.field<java::Array*>(kArrayOffset)), length_(text.field<int32_t>(kLengthOffset)) {
    // Only reflection can break this.
    if (array_ == nullptr || static_cast<uint32_t>(length_) > static_cast<uint32_t>(array_->length)) [[unlikely]] {
      vm.raise("java.lang.IllegalStateException", "Text's length does not fit its bytes");
    }
  }

  [[nodiscard]] std::span<uint8_t> bytes() const { return array_->elements<uint8_t>().first(length_); }
  [[nodiscard]] size_t capacity() const { return static_cast<size_t>(array_->length); }
  // `content` may lie in this Text's own array.
  [[gnu::always_inline]] void set(std::span<const uint8_t> content) { replaceFrom(0, content); }
  void append(std::span<const uint8_t> more) { replaceFrom(length_, more); }
  // Always takes a new array.
  void set(java::String& string);
  // What Text.getBytes answers.
  java::Array* expose();
  void clear() { length_ = 0; }

 private:
  // Text.java declares these two fields first.
  static constexpr uint32_t kArrayOffset = sizeof(java::Object);
  static constexpr uint32_t kLengthOffset = kArrayOffset + sizeof(java::Array*);

  [[gnu::always_inline]] void replaceFrom(size_t kept, std::span<const uint8_t> tail) {
    if (tail.size() > capacity() - kept) array_ = grown(vm_, *array_, kept, tail.size());
    copyBytes(tail, array_->elements<uint8_t>().data() + kept);
    length_ = static_cast<int32_t>(kept + tail.size());
  }
  static java::Array* grown(java::Vm& vm, java::Array& array, size_t kept, size_t added);

  java::Vm& vm_;
  java::Array*& array_;
  int32_t& length_;
};

void addTextNatives(java::Natives& natives);

}  // namespace shufflelab::job
