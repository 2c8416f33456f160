#pragma once

#include <string_view>

#include "core/java/vm/class.h"
#include "core/java/vm/linker.h"

namespace shufflelab::java {

class Natives;

// A program's classes, code and literals. Any number of Vms may run on it, in turn or interleaved, and it outlives them.
class Image {
 public:
  Image(Linker& linker, const Natives& natives);
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  ~Image();

  Linker& linker() { return linker_; }

  // Lays out the class's fields.
  Class& define(ClassDefinition definition);
  Class& primitive(ValueKind kind);
  Class& arrayOf(Class& component);
  // Interned, and never collected.
  String* literal(std::u16string_view text);

  // For natives, which know that these exist; a wrong name throws std::logic_error. Not for hot paths: see Vm::state.
  Class& classNamed(std::string_view name);
  Method& method(std::string_view className, std::string_view signature);
  Field& field(std::string_view className, std::string_view name);

 private:
  Linker& linker_;
  const Natives& natives_;
};

}  // namespace shufflelab::java
