#pragma once

#include <optional>
#include <string>

#include "core/java/compiler/check/argument.h"
#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {

// The signature that a lambda needs to be a `target`; nothing if that is not a functional interface.
std::optional<Signature> functionTypeOf(SymbolTable& symbols, TypeRef target);
// The methods or constructors that a method reference could mean.
std::vector<MethodSymbol*> methodsReferredTo(SymbolTable& symbols, const Argument& reference);
// `new String(...)` means one of String's static methods of this name, as a string's size depends on its content.
std::vector<MethodSymbol*> constructorsOf(SymbolTable& symbols, ClassSymbol& symbol);
// The box that an unsolved variable is already tied to, as a primitive; null if there is none.
TypeRef unboxedBoundOf(TypeSystem& types, const InferenceVariable& variable);

// Chooses the method that a call means (section 15.12.2 of the Java Language Specification). It leaves no bounds
// behind.
class Overloads {
 public:
  Overloads(SymbolTable& symbols, const Invocation& call, const Scope& scope)
      : symbols_(symbols), types_(symbols.types()), call_(call), scope_(scope) {}

  std::optional<Candidate> choose();
  bool hasRivals() { return call_.methods.size() > 1 && applicable(true).size() > 1; }
  // Reports why choose() found nothing.
  void reportFailure();

 private:
  enum class Phase : uint8_t { Strict, Boxing, Varargs };

  bool isAccessible(MethodSymbol& method);
  Candidate instantiate(MethodSymbol& method, Phase phase);
  // The index of the first argument that does not fit, or their number.
  size_t firstMisfit(const Candidate& candidate, Phase phase);
  bool fits(const Argument& argument, TypeRef target, Phase phase);
  bool hasShape(const Argument& function, TypeRef target);
  std::vector<Candidate> applicable(bool checksAccess);
  bool isBetterFunction(const Argument& function, TypeRef own, TypeRef other);
  bool isMoreSpecific(const Candidate& a, const Candidate& b);
  std::string describe(const Argument& argument);

  SymbolTable& symbols_;
  TypeSystem& types_;
  const Invocation& call_;
  const Scope& scope_;
};

}  // namespace shufflelab::java
