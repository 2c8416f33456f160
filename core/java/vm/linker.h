#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/vm/class.h"

namespace shufflelab::java {

// What the VM asks of the compiler, which loads classes and compiles methods only when they are first needed.
// Answers may be slow, so callers cache them. A fault in the library's source throws std::logic_error.
class Linker {
 public:
  virtual ~Linker() = default;

  // By binary name, the library's class before a user's; null if there is none. Not for arrays and primitives.
  virtual Class* findClass(std::string_view name) = 0;
  // The method or constructor declared in `type` with this Method::signature, or the first with this bare name; or
  // null.
  virtual Method* findMethod(Class& type, std::string_view signature) = 0;
  // Requires type.hasInitializer.
  virtual Method& initializerOf(Class& type) = 0;
  // Requires a method that is neither native nor abstract.
  virtual std::unique_ptr<Code> compile(Method& method) = 0;
  // What a virtual call of `declared` runs on an instance of `receiver`; null if that is abstract. Where generics
  // narrow a parameter, the answer casts its arguments first.
  virtual Method* dispatch(Class& receiver, Method& declared) = 0;

  virtual int lineOf(const Method& method, uint32_t instruction) = 0;
  // The message for a NullPointerException raised by this instruction; empty for none.
  virtual std::string describeNull(const Method& method, uint32_t instruction) = 0;

  // For reflection. Types are erased.
  virtual std::vector<Method*> methodsOf(Class& type) = 0;  // Declared ones, with constructors.
  virtual std::vector<Class*> parameterTypesOf(const Method& method) = 0;
  virtual Class& resultTypeOf(const Method& method) = 0;
  virtual Class& typeOf(const Field& field) = 0;
  virtual Class* enclosingClassOf(const Class& type) = 0;
};

}  // namespace shufflelab::java
