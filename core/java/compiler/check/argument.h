#pragma once

// Expressions whose type depends on where they stand, and the inference that settles them.

#include <functional>
#include <vector>

#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {

struct Argument;

// The inference that nested generic calls share. Their nodes are made at once and completed by the finishers.
struct Problem {
  // A lambda or method reference that waits for its parameter types.
  struct Deferred {
    Argument* argument;
    TypeRef target;
  };

  void absorb(Problem& inner) {
    variables.insert(variables.end(), inner.variables.begin(), inner.variables.end());
    deferred.insert(deferred.end(), inner.deferred.begin(), inner.deferred.end());
    finishers.insert(finishers.end(), inner.finishers.begin(), inner.finishers.end());
    inner = {};
  }

  std::vector<InferenceVariable*> variables;
  std::vector<Deferred> deferred;
  std::vector<std::function<void()>> finishers;  // An operand's comes before that of its user.
};

// What stands before a dot or `::`. With neither a value nor a type, it is the start of a package's name.
struct Qualifier {
  tree::Expr* value = nullptr;
  TypeRef type = nullptr;  // Also the value's, as a TypeSystem::memberSite.
  bool isSuper = false;
  std::string package;
};

// An expression that has been checked as far as it can be without a target type.
struct Argument {
  enum class Kind : uint8_t {
    Typed,     // `node` is complete.
    Generic,   // A call whose type mentions the variables of `problem`.
    Branches,  // A conditional or switch: each branch takes the target by itself.
    Lambda,
    Reference,  // A method reference on `qualifier`.
  };
  struct Branch {
    Argument* argument;
    tree::Expr** place;
  };

  Kind kind = Kind::Typed;
  Span span;
  const Scope* scope = nullptr;
  tree::Expr* node = nullptr;
  const ast::Expr* syntax = nullptr;
  Problem problem;
  std::vector<Branch> branches;
  Qualifier qualifier;
  // What a function gives, if that does not depend on its target and a choice between overloads needed to know.
  Types results;

  [[nodiscard]] bool isFunction() const { return kind == Kind::Lambda || kind == Kind::Reference; }
  [[nodiscard]] bool isError() const { return kind == Kind::Typed && node->type->isError(); }
};
using Arguments = std::vector<Argument*>;

// A call before overload resolution.
struct Invocation {
  ast::Name name;
  TypeRef site = nullptr;
  std::vector<MethodSymbol*> methods;
  Arguments arguments;
  Types typeArguments;
  bool isDiamond = false;
  bool throughSuper = false;  // Protected members need no receiver of the caller's class.
};

// A method that a call may mean, with its signature at the call's site and inference variables for its type parameters.
struct Candidate {
  MethodSymbol* method = nullptr;
  Signature signature;
  std::vector<InferenceVariable*> variables;
  bool spreads = false;  // The trailing arguments are packed into an array.

  [[nodiscard]] TypeRef parameter(size_t index) const {
    const Types& parameters = signature.parameters;
    return spreads && index + 1 >= parameters.size() ? parameters.back()->element : parameters[index];
  }
};

}  // namespace shufflelab::java
