#pragma once

// Classes and their members at run time. They belong to an Image, and hold no state of any one Vm.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/java/common/modifiers.h"
#include "core/java/common/value_kind.h"
#include "core/java/vm/bytecode.h"
#include "core/java/vm/object.h"

namespace shufflelab::java {

class Vm;
using NativeFunction = Slot (*)(Vm& vm, Slot* arguments);

struct Field {
  std::string name;
  ValueKind kind = ValueKind::Reference;
  Modifiers modifiers = 0;
  const void* symbol = nullptr;  // The Linker's own.

  // Set by Image::define.
  Class* owner = nullptr;
  uint32_t offset = 0;  // In bytes from the object's start; for a static field, its index among a Vm's statics.
};

struct Method {
  Class* owner = nullptr;
  std::string name;       // "<init>" for a constructor, "<clinit>" for the static initializer.
  std::string signature;  // The name with erased, simple parameter types: "indexOf(String,int)", "sort(Entry[])".
  Modifiers modifiers = 0;
  std::vector<ValueKind> parameters;  // The receiver first, if there is one.
  ValueKind result = ValueKind::Void;
  void* symbol = nullptr;  // The Linker's own.

  // The VM fills in one of these at the first call.
  std::unique_ptr<Code> code;
  NativeFunction native = nullptr;
};

// What the compiler says of a class.
struct ClassDefinition {
  std::string name;        // As Class.getName() gives it: "a.Outer$Inner", "[I", "int".
  std::string simpleName;  // Empty for an anonymous class.
  std::string sourcePath;
  Modifiers modifiers = 0;
  bool isLibrary = false;
  bool isLocal = false;  // Declared in a block; anonymous classes and lambdas too.
  // Its constructors take an enclosing instance or captured variables, so reflection finds none without arguments.
  bool hasHiddenParameters = false;
  Class* superclass = nullptr;     // Null for Object, interfaces and primitives.
  std::vector<Class*> interfaces;  // Direct ones.
  std::vector<Field> fields;       // Declared here, in source order; captured variables are kSynthetic.
  bool hasInitializer = false;
  void* symbol = nullptr;  // The Linker's own; null for arrays and primitives.
};

struct Class : ClassDefinition {
  uint32_t id = 0;                        // Dense, from 0.
  ValueKind kind = ValueKind::Reference;  // Anything else for int.class and its like.
  Class* component = nullptr;             // Arrays only.
  uint32_t instanceSize = 0;

  [[nodiscard]] bool isSubclassOf(const Class& other) const;
};

}  // namespace shufflelab::java
