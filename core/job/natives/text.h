#pragma once

#include <cstdint>
#include <span>

#include "core/java/vm/natives.h"

namespace shufflelab::job {

// An org.apache.hadoop.io.Text. Programs can see its array, so each operation grows and reuses it as Hadoop's does.
class TextRef {
 public:
  TextRef(java::Vm& vm, java::Object& text);

  [[nodiscard]] std::span<uint8_t> bytes() const;
  [[nodiscard]] size_t capacity() const { return static_cast<size_t>(array_->length); }
  // `content` may lie in this Text's own array.
  void set(std::span<const uint8_t> content);
  void append(std::span<const uint8_t> more);
  // Always takes a new array.
  void set(java::String& string);
  // What Text.getBytes answers.
  java::Array* expose();
  void clear() { length_ = 0; }

 private:
  void replaceFrom(size_t kept, std::span<const uint8_t> tail);

  java::Vm& vm_;
  java::Array*& array_;
  int32_t& length_;
};

void addTextNatives(java::Natives& natives);

}  // namespace shufflelab::job
