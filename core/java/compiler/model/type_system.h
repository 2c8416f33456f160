#pragma once

#include <array>
#include <vector>

#include "core/java/common/arena.h"
#include "core/java/compiler/model/symbols.h"

namespace shufflelab::java {

class SymbolTable;

struct Substitution {
  Types from;
  Types to;
  bool erases = false;  // The members of a raw type are erased.
};

// Makes types and answers questions about them (chapters 4, 5 and 18 of the Java Language Specification).
//
// A relation asked of a type that mentions unsolved inference variables adds the bounds that make it hold, even if the
// answer is no. rollBack() takes them away again.
class TypeSystem {
 public:
  TypeSystem(Arena& arena, SymbolTable& symbols);

  // type_system.cpp
  [[nodiscard]] TypeRef primitive(ValueKind kind) const { return &primitives_[static_cast<size_t>(kind)]; }
  [[nodiscard]] TypeRef null() const { return &null_; }
  [[nodiscard]] TypeRef error() const { return &error_; }
  TypeRef object();
  TypeRef string();
  TypeRef classType(ClassSymbol& symbol, Types arguments, TypeRef outer = nullptr);
  TypeRef arrayOf(TypeRef element);
  TypeRef wildcard(TypeRef bound, bool superBound);
  TypeRef intersection(Types members);
  TypeRef variable(const TypeVariable& variable);

  bool isString(TypeRef type) { return type->symbol != nullptr && type->symbol == string()->symbol; }
  TypeRef boxed(TypeRef type);
  // A primitive for a primitive or its box; any other type is returned as it is.
  TypeRef unboxed(TypeRef type);
  TypeRef upperBound(TypeRef variable);
  // The class, array or intersection whose members a value of this type has, captured.
  TypeRef memberSite(TypeRef type);
  TypeRef erasure(TypeRef type);
  TypeRef substitute(TypeRef type, const Substitution& substitution);
  Types substitute(const Types& types, const Substitution& substitution);
  // Replaces solved inference variables, at any depth.
  TypeRef solved(TypeRef type) { return substitute(type, {}); }
  // What the type parameters of `owner` and the classes around it mean for a member reached through `site`.
  Substitution viewOf(TypeRef site, ClassSymbol& owner);
  // The supertype of `type` that is a `target`; null if there is none.
  TypeRef asSuper(TypeRef type, ClassSymbol& target);
  TypeRef capture(TypeRef type);
  // Turns captured variables back into wildcards or bounds, for a declaration that infers its type.
  TypeRef denotable(TypeRef type);

  // type_relations.cpp
  bool isSame(TypeRef a, TypeRef b);
  bool isSubtype(TypeRef sub, TypeRef super);
  // Whether `from` fits `to` only as a raw type does.
  bool needsUnchecked(TypeRef from, TypeRef to);
  bool isSubtypeUnchecked(TypeRef from, TypeRef to) { return needsUnchecked(from, to) || isSubtype(from, to); }
  // As above, with boxing and unboxing.
  bool isConvertible(TypeRef from, TypeRef to);
  bool isCastable(TypeRef from, TypeRef to);
  bool isReifiable(TypeRef type);
  TypeRef leastUpperBound(const Types& types, int depth = 0);
  TypeRef greatestLowerBound(const Types& types);

  // inference.cpp
  // Makes a variable for each parameter, adds it to `substitution`, and gives it its declared bounds.
  std::vector<InferenceVariable*> infer(const Types& parameters, Substitution& substitution);
  [[nodiscard]] size_t mark() const { return trail_.size(); }
  void rollBack(size_t mark);
  static bool isProper(TypeRef type);
  // Adds the unsolved variables that `type` mentions, and those that their bounds lead to, dependencies first.
  static void collectUnsolved(TypeRef type, std::vector<InferenceVariable*>& found);
  // Always leaves a solution; false if it breaks a bound.
  bool solve(InferenceVariable& variable);
  bool solveAllIn(TypeRef type);
  // For variables that depend on an expression in error.
  void abandonAllIn(TypeRef type);

 private:
  using BoundList = Types InferenceVariable::*;

  bool isClassSubtype(TypeRef sub, TypeRef super);
  bool isVariableSubtype(TypeRef sub, TypeRef super);
  bool isReferenceCastable(TypeRef from, TypeRef to);
  bool contains(TypeRef outer, TypeRef inner);
  bool attemptSubtype(TypeRef sub, TypeRef super);
  TypeRef commonParameterization(ClassSymbol& symbol, const Types& types, int depth);
  bool addBound(TypeRef variable, BoundList list, TypeRef bound);
  bool reconcileUpperBounds(TypeRef a, TypeRef b);
  TypeRef candidateFor(InferenceVariable& variable, int step);
  bool attemptSolution(InferenceVariable& variable, TypeRef solution);

  Arena& arena_;
  SymbolTable& symbols_;
  std::array<Type, static_cast<size_t>(ValueKind::Reference)> primitives_;
  std::array<TypeRef, static_cast<size_t>(ValueKind::Void)> boxes_{};
  Type null_{.kind = Type::Kind::Null};
  Type error_;
  TypeRef object_ = nullptr;
  TypeRef string_ = nullptr;
  std::vector<Types*> trail_;  // The lists that bounds were added to, in order.
  int depth_ = 0;
};

}  // namespace shufflelab::java
