#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/java/common/value_kind.h"
#include "core/java/syntax/ast.h"

namespace shufflelab::java {

struct ClassSymbol;
struct Scope;
struct Type;
using TypeRef = const Type*;
using Types = std::vector<TypeRef>;

// A declared type parameter, or the fresh variable that stands for a captured wildcard.
struct TypeVariable {
  std::string_view name;
  const ast::TypeParameter* syntax = nullptr;
  const Scope* scope = nullptr;
  TypeRef wildcard = nullptr;
  TypeRef upper = nullptr;  // Read it through TypeSystem::upperBound: a declared one is resolved on first use.
  TypeRef lower = nullptr;
};

// A type argument that is being inferred.
struct InferenceVariable {
  TypeRef parameter = nullptr;
  Types equal;
  Types lower;
  Types upper;
  bool thrown = false;
  bool hasConflict = false;  // No type meets its bounds.
  TypeRef solution = nullptr;
};

// Types are not interned: compare them through TypeSystem.
struct Type {
  // Error stands for what could not be understood. It fits everywhere, so that one mistake gives one message.
  enum class Kind : uint8_t { Primitive, Class, Array, Variable, Wildcard, Intersection, Null, Inference, Error };

  Kind kind = Kind::Error;
  ValueKind value = ValueKind::Reference;
  ClassSymbol* symbol = nullptr;
  Types arguments;            // A class's type arguments, or an intersection's members.
  TypeRef outer = nullptr;    // The parameterized class around an inner class.
  TypeRef element = nullptr;  // An array's component, or a wildcard's bound if it has one.
  bool superBound = false;
  TypeVariable* variable = nullptr;
  InferenceVariable* inference = nullptr;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is(ValueKind other) const { return value == other; }
  [[nodiscard]] bool isError() const { return kind == Kind::Error; }
  [[nodiscard]] bool isPrimitive() const { return kind == Kind::Primitive; }
  [[nodiscard]] bool isNumeric() const { return value >= ValueKind::Byte && value <= ValueKind::Double; }
  [[nodiscard]] bool isIntegral() const { return value >= ValueKind::Byte && value <= ValueKind::Long; }
  [[nodiscard]] bool isParameterized() const { return kind == Kind::Class && (!arguments.empty() || outer != nullptr); }
};

// Follows solved inference variables.
inline TypeRef settled(TypeRef type) {
  while (type->inference != nullptr && type->inference->solution != nullptr) type = type->inference->solution;
  return type;
}

enum class Naming : uint8_t { Simple, Qualified };
// As source code writes it.
std::string nameOf(TypeRef type, Naming naming = Naming::Simple);
std::string namesOf(const Types& types, Naming naming = Naming::Simple);

}  // namespace shufflelab::java
