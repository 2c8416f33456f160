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
struct HotMethod;
// The arguments are valid until the function calls back into Java.
// The result is a Slot's bits, as WebAssembly would return a union through memory.
using NativeFunction = int64_t (*)(Vm& vm, const Slot* arguments);

struct Field {
  std::string name;
  ValueKind kind = ValueKind::Reference;
  Modifiers modifiers = 0;

  // Set by Image::define.
  Class* owner = nullptr;
  uint32_t offset = 0;  // In bytes from the object's start; for a static field, its index among its class's.
};

// How the interpreter calls a method. Image::link fills it in.
struct Linkage {
  // Empty, Getter and Setter methods have code too, but need no frame.
  enum class Kind : uint8_t { Unlinked, Bytecode, Native, Empty, Getter32, Getter64, Setter32, Setter64 };
  Kind kind = Kind::Unlinked;
  Instruction* start = nullptr;
  uint32_t bytesBelow = 0;  // Of its frame, counted from register 0.
  uint32_t bytesAbove = 0;
  uint32_t fieldOffset = 0;  // What a getter or setter reaches.
  uint32_t selector = 0;     // Its index in Class::overrides; 0 until it is called virtually.
  uint32_t heat = 0;         // How often the interpreter has begun it, or one of its loops.
  HotMethod* hot = nullptr;
  uint32_t hotIndex = 0;  // In the HotCodeHost's table; 0 while it has no hot code.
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
  Linkage linkage;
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
  bool hasDefaultMethods = false;  // Such an interface is initialized with the classes that implement it.
  void* symbol = nullptr;          // The Linker's own; null for arrays and primitives.
};

struct Class : ClassDefinition {
  uint32_t id = 0;                        // Dense, from 0.
  ValueKind kind = ValueKind::Reference;  // Anything else for int.class and its like.
  Class* component = nullptr;             // Arrays only.
  uint32_t instanceSize = 0;

  // The Image's own.
  enum class Shape : uint8_t { Instance, Array, String };
  Shape shape = Shape::Instance;
  uint8_t elementSize = 0;  // Arrays only.
  uint32_t fieldsEnd = 0;   // instanceSize without its padding.
  uint32_t staticCount = 0;
  std::vector<uint32_t> referenceOffsets;  // Inherited fields too.
  std::vector<uint8_t> isSupertype;     // By id, up to its own: 1 for this class and all that it extends or implements.
  const uint8_t* supertypes = nullptr;  // The same, in a layout that hot code knows.
  std::vector<Method*> overrides;       // By Linkage::selector; null until asked for.
  Class* arrayType = nullptr;

  [[nodiscard]] Method* knownOverride(const Method& declared) const {
    return declared.linkage.selector < overrides.size() ? overrides[declared.linkage.selector] : nullptr;
  }
  // Whether a value of this type can be assigned to `other`, which may be an interface or an array.
  [[nodiscard]] bool isSubclassOf(const Class& other) const {
    return (other.id <= id && supertypes[other.id] != 0) || isImplicitSubtypeOf(other);
  }

 private:
  [[nodiscard]] bool isImplicitSubtypeOf(const Class& other) const;
};

}  // namespace shufflelab::java
