// The bounds of inference variables, and their solution.

#include <algorithm>

#include "core/java/compiler/model/symbol_table.h"
#include "core/java/compiler/model/type_system.h"

namespace shufflelab::java {
namespace {

using Kind = Type::Kind;

// Bounds that keep breeding new ones are given up on. A real call gathers one for each argument that is a generic call,
// as in a table made with Map.ofEntries.
constexpr size_t kMaxBounds = 1000;

// The order in which a variable's bounds are trusted to give its solution.
enum Step : uint8_t { kEqualBound, kLowerBounds, kUpperBounds, kErasedBounds, kSteps };

template <class Visitor>
void forEachUnsolved(TypeRef type, const Visitor& visit) {
  type = settled(type);
  if (type->is(Kind::Inference)) visit(*type->inference);
  for (const TypeRef argument : type->arguments) forEachUnsolved(argument, visit);
  if (type->outer != nullptr) forEachUnsolved(type->outer, visit);
  if (type->element != nullptr) forEachUnsolved(type->element, visit);
}

// Like isSame, but never adds a bound.
bool isIdentical(TypeRef a, TypeRef b) {
  if (a == nullptr || b == nullptr) return a == b;
  a = settled(a);
  b = settled(b);
  return a == b ||
         (a->kind == b->kind && a->value == b->value && a->symbol == b->symbol && a->variable == b->variable &&
          a->inference == b->inference && a->superBound == b->superBound && isIdentical(a->element, b->element) &&
          isIdentical(a->outer, b->outer) && std::ranges::equal(a->arguments, b->arguments, isIdentical));
}

void collectDependencies(InferenceVariable& variable, std::vector<InferenceVariable*>& seen,
                         std::vector<InferenceVariable*>& found) {
  if (std::ranges::contains(seen, &variable)) return;
  seen.push_back(&variable);
  const auto visit = [&](InferenceVariable& other) { collectDependencies(other, seen, found); };
  if (std::ranges::none_of(variable.equal, TypeSystem::isProper)) {
    for (const Types* bounds : {&variable.equal, &variable.lower, &variable.upper}) {
      for (const TypeRef bound : *bounds) forEachUnsolved(bound, visit);
    }
  }
  found.push_back(&variable);
}

}  // namespace

std::vector<InferenceVariable*> TypeSystem::infer(const Types& parameters, Substitution& substitution) {
  std::vector<InferenceVariable*> variables;
  const size_t first = substitution.to.size();
  for (const TypeRef parameter : parameters) {
    variables.push_back(arena_.make<InferenceVariable>(InferenceVariable{.parameter = parameter}));
    substitution.from.push_back(parameter);
    substitution.to.push_back(arena_.make<Type>(Type{.kind = Kind::Inference, .inference = variables.back()}));
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    const TypeRef bound = substitute(upperBound(parameters[i]), substitution);
    for (const TypeRef part : bound->is(Kind::Intersection) ? bound->arguments : Types{bound}) {
      isSubtype(substitution.to[first + i], part);
    }
  }
  return variables;
}

void TypeSystem::rollBack(size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) trail_.back()->pop_back();
}

bool TypeSystem::isProper(TypeRef type) {
  bool proper = true;
  forEachUnsolved(type, [&](InferenceVariable&) { proper = false; });
  return proper;
}

void TypeSystem::collectUnsolved(TypeRef type, std::vector<InferenceVariable*>& found) {
  std::vector<InferenceVariable*> seen = found;
  forEachUnsolved(type, [&](InferenceVariable& variable) { collectDependencies(variable, seen, found); });
}

// Adds the bound and all that follows from it and the bounds already there.
bool TypeSystem::addBound(TypeRef variable, BoundList list, TypeRef bound) {
  InferenceVariable& bounds = *variable->inference;
  Types& own = bounds.*list;
  if (std::ranges::any_of(own, [&](TypeRef known) { return isIdentical(known, bound); })) return true;
  if (own.size() > kMaxBounds) {
    symbols_.diagnostics().blame(concat("ShuffleLab cannot infer a type from more than ", std::to_string(kMaxBounds),
                                        " generic calls. Split this expression."));
    return false;
  }
  own.push_back(bound);
  trail_.push_back(&own);

  const bool isLower = list == &InferenceVariable::lower;
  const bool isUpper = list == &InferenceVariable::upper;
  if (bound->is(Kind::Inference)) {
    const BoundList mirror = isLower ? &InferenceVariable::upper : isUpper ? &InferenceVariable::lower : list;
    if (!addBound(bound, mirror, variable)) return false;
  }
  // Copies, as each answer may lengthen the lists.
  const InferenceVariable before = bounds;
  return std::ranges::all_of(before.equal,
                             [&](TypeRef equal) {
                               return isLower   ? isSubtypeUnchecked(bound, equal)
                                      : isUpper ? isSubtypeUnchecked(equal, bound)
                                                : isSame(equal, bound);
                             }) &&
         std::ranges::all_of(before.lower,
                             [&](TypeRef lower) { return isLower || isSubtypeUnchecked(lower, bound); }) &&
         std::ranges::all_of(before.upper, [&](TypeRef upper) {
           return isUpper ? reconcileUpperBounds(settled(upper), bound) : isSubtypeUnchecked(bound, upper);
         });
}

// No class is both a Collection<A> and a List<B> unless A is B.
bool TypeSystem::reconcileUpperBounds(TypeRef a, TypeRef b) {
  if (a == b || !a->is(Kind::Class) || !b->is(Kind::Class)) return true;
  if (symbols_.isSubclass(*b->symbol, *a->symbol)) std::swap(a, b);
  const TypeRef shared = asSuper(a, *b->symbol);
  if (shared == nullptr) return a->symbol->isInterface() || b->symbol->isInterface();
  const auto isLoose = [](TypeRef type) {
    return type->is(Kind::Wildcard) || (type->is(Kind::Variable) && type->variable->wildcard != nullptr);
  };
  for (size_t i = 0; i < std::min(shared->arguments.size(), b->arguments.size()); ++i) {
    const TypeRef x = shared->arguments[i];
    const TypeRef y = b->arguments[i];
    if (!isLoose(x) && !isLoose(y) && !isSame(x, y)) return false;
  }
  return true;
}

TypeRef TypeSystem::candidateFor(InferenceVariable& variable, int step) {
  const auto properOnes = [&](const Types& bounds) {
    Types proper;
    for (const TypeRef bound : bounds) {
      if (isProper(bound)) proper.push_back(solved(bound));
    }
    return proper;
  };
  const auto awaitsOthers = [](TypeRef bound) { return !settled(bound)->is(Kind::Inference) && !isProper(bound); };
  if (step == kEqualBound) {
    const Types equal = properOnes(variable.equal);
    return equal.empty() ? nullptr : equal[0];
  }
  if (step == kLowerBounds) {
    const Types lower = properOnes(variable.lower);
    return lower.empty() || std::ranges::any_of(variable.equal, awaitsOthers) ? nullptr : leastUpperBound(lower);
  }
  Types upper = properOnes(variable.upper);
  if (step == kUpperBounds) {
    if (std::ranges::any_of(variable.equal, awaitsOthers) || std::ranges::any_of(variable.lower, awaitsOthers))
      return nullptr;
    const TypeRef unchecked = variable.thrown ? symbols_.libraryClass("java.lang.RuntimeException").raw : nullptr;
    const TypeRef bound = greatestLowerBound(upper);
    return unchecked != nullptr && isSubtype(unchecked, bound) ? unchecked : bound;
  }
  for (const TypeRef bound : variable.upper) {
    if (awaitsOthers(bound)) upper.push_back(erasure(bound));
  }
  return greatestLowerBound(upper);
}

bool TypeSystem::attemptSolution(InferenceVariable& variable, TypeRef solution) {
  const size_t before = mark();
  const InferenceVariable bounds = variable;
  variable.solution = solution;
  if (std::ranges::all_of(bounds.equal, [&](TypeRef equal) { return isSame(equal, solution); }) &&
      std::ranges::all_of(bounds.lower, [&](TypeRef lower) { return isSubtypeUnchecked(lower, solution); }) &&
      std::ranges::all_of(bounds.upper, [&](TypeRef upper) { return isSubtypeUnchecked(solution, upper); })) {
    return true;
  }
  variable.solution = nullptr;
  rollBack(before);
  return false;
}

bool TypeSystem::solve(InferenceVariable& variable) {
  while (variable.solution == nullptr) {
    std::vector<InferenceVariable*> seen;
    std::vector<InferenceVariable*> open;
    collectDependencies(variable, seen, open);
    bool advanced = false;
    for (int step = kEqualBound; step < kSteps && !advanced; ++step) {
      advanced = std::ranges::any_of(open, [&](InferenceVariable* next) {
        const TypeRef candidate = candidateFor(*next, step);
        return candidate != nullptr && attemptSolution(*next, candidate);
      });
    }
    if (!advanced) {
      variable.solution = error();
      variable.hasConflict = true;
      return false;
    }
  }
  return true;
}

void TypeSystem::abandonAllIn(TypeRef type) {
  forEachUnsolved(type, [&](InferenceVariable& variable) { variable.solution = error(); });
}

bool TypeSystem::solveAllIn(TypeRef type) {
  bool consistent = true;
  forEachUnsolved(type, [&](InferenceVariable& variable) { consistent = solve(variable) && consistent; });
  return consistent;
}

}  // namespace shufflelab::java
