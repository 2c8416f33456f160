// Sameness, subtyping, casting, and the bounds of several types.

#include <algorithm>

#include "core/java/compiler/model/symbol_table.h"
#include "core/java/compiler/model/type_system.h"

namespace shufflelab::java {
namespace {

using Kind = Type::Kind;

// Subtyping with wildcards need not terminate; real programs stay far below this.
constexpr int kMaxSubtypeDepth = 40;

bool widens(ValueKind from, ValueKind to) {
  if (from == to) return true;
  if (from == ValueKind::Boolean || to > ValueKind::Double || to == ValueKind::Char) return false;
  return from < to;
}

bool isUnboundedWildcard(TypeRef type) { return type->is(Kind::Wildcard) && type->element == nullptr; }

}  // namespace

bool TypeSystem::isSame(TypeRef a, TypeRef b) {
  a = settled(a);
  b = settled(b);
  if (a == b || a->isError() || b->isError()) return true;
  if (b->is(Kind::Inference)) std::swap(a, b);
  if (a->is(Kind::Inference))
    return !b->isPrimitive() && !b->is(Kind::Wildcard) && addBound(a, &InferenceVariable::equal, b);
  if (a->kind != b->kind || a->symbol != b->symbol || a->arguments.size() != b->arguments.size()) return false;
  switch (a->kind) {
    case Kind::Array: return isSame(a->element, b->element);
    case Kind::Wildcard:
      return a->superBound == b->superBound &&
             isSame(a->element != nullptr ? a->element : object(), b->element != nullptr ? b->element : object());
    case Kind::Class:
    case Kind::Intersection:
      if (isRaw(a) != isRaw(b) || (a->outer != nullptr && b->outer != nullptr && !isSame(a->outer, b->outer)))
        return false;
      return std::ranges::equal(a->arguments, b->arguments, [&](TypeRef x, TypeRef y) { return isSame(x, y); });
    default: return false;
  }
}

bool TypeSystem::isSubtype(TypeRef sub, TypeRef super) {
  sub = settled(sub);
  super = settled(super);
  if (sub == super || sub->isError() || super->isError()) return true;
  if (sub->isPrimitive() || super->isPrimitive()) return sub->kind == super->kind && widens(sub->value, super->value);
  if (sub->is(Kind::Null) || super == object()) return true;
  if (depth_ > kMaxSubtypeDepth) {
    symbols_.diagnostics().blame(concat("ShuffleLab cannot follow generic types through more than ",
                                        std::to_string(kMaxSubtypeDepth), " levels. Split this expression."));
    return false;
  }
  ++depth_;
  bool holds = false;
  if (sub->is(Kind::Inference)) {
    holds = addBound(sub, &InferenceVariable::upper, super);
  } else if (super->is(Kind::Inference)) {
    holds = addBound(super, &InferenceVariable::lower, sub);
  } else if (super->is(Kind::Intersection)) {
    holds = std::ranges::all_of(super->arguments, [&](TypeRef member) { return isSubtype(sub, member); });
  } else if (sub->is(Kind::Variable) || sub->is(Kind::Intersection) || super->is(Kind::Variable)) {
    holds = isVariableSubtype(sub, super);
  } else if (super->is(Kind::Array)) {
    holds = sub->is(Kind::Array) &&
            (sub->element->isPrimitive() ? sub->element == super->element : isSubtype(sub->element, super->element));
  } else {
    holds = super->is(Kind::Class) && isClassSubtype(sub, super);
  }
  --depth_;
  return holds;
}

bool TypeSystem::isVariableSubtype(TypeRef sub, TypeRef super) {
  if (super->is(Kind::Variable) && super->variable->lower != nullptr && attemptSubtype(sub, super->variable->lower))
    return true;
  if (sub->is(Kind::Variable)) return isSubtype(upperBound(sub), super);
  return sub->is(Kind::Intersection) &&
         std::ranges::any_of(sub->arguments, [&](TypeRef member) { return attemptSubtype(member, super); });
}

bool TypeSystem::attemptSubtype(TypeRef sub, TypeRef super) {
  const size_t before = mark();
  if (isSubtype(sub, super)) return true;
  rollBack(before);
  return false;
}

bool TypeSystem::isClassSubtype(TypeRef sub, TypeRef super) {
  if (!super->isParameterized()) {
    return sub->is(Kind::Class) ? symbols_.isSubclass(*sub->symbol, *super->symbol)
                                : asSuper(sub, *super->symbol) != nullptr;
  }
  const TypeRef found = asSuper(capture(sub), *super->symbol);
  if (found == nullptr) return false;
  if (isRaw(found)) return super->outer == nullptr && std::ranges::all_of(super->arguments, isUnboundedWildcard);
  if (found->outer != nullptr && super->outer != nullptr && !isSubtype(found->outer, super->outer)) return false;
  return std::ranges::equal(super->arguments, found->arguments,
                            [&](TypeRef outer, TypeRef inner) { return contains(outer, inner); });
}

// `inner` is never a wildcard, as its class was captured.
bool TypeSystem::contains(TypeRef outer, TypeRef inner) {
  if (!outer->is(Kind::Wildcard)) return isSame(outer, inner);
  if (outer->element == nullptr) return true;
  return outer->superBound ? isSubtype(outer->element, inner) : isSubtype(inner, outer->element);
}

bool TypeSystem::needsUnchecked(TypeRef from, TypeRef to) {
  from = settled(from);
  to = settled(to);
  if (from->is(Kind::Array) && to->is(Kind::Array)) return needsUnchecked(from->element, to->element);
  if (!to->isParameterized() || isReifiable(to)) return false;
  const TypeRef found = asSuper(from, *to->symbol);
  return found != nullptr && isRaw(found);
}

bool TypeSystem::isConvertible(TypeRef from, TypeRef to) {
  if (from->is(ValueKind::Void)) return to->isError();
  to = settled(to);
  if (to->isPrimitive()) return isSubtype(unboxed(from), to);
  return isSubtypeUnchecked(boxed(from), to);
}

bool TypeSystem::isCastable(TypeRef from, TypeRef to) {
  if (from->isError() || to->isError()) return true;
  if (from->isPrimitive())
    return to->isPrimitive() ? from == to || (from->isNumeric() && to->isNumeric()) : isConvertible(from, to);
  if (to->isPrimitive())
    return isConvertible(from, to) || (!from->is(Kind::Null) && isSubtype(boxed(to), erasure(from)));
  return isReferenceCastable(from, to);
}

bool TypeSystem::isReferenceCastable(TypeRef from, TypeRef to) {
  while (from->is(Kind::Variable)) from = upperBound(from);
  while (to->is(Kind::Variable)) to = upperBound(to);
  if (from->is(Kind::Null) || to->is(Kind::Null) || from->isError() || to->isError()) return true;
  if (to->is(Kind::Intersection)) std::swap(from, to);
  if (from->is(Kind::Intersection)) {
    return std::ranges::all_of(from->arguments, [&](TypeRef member) { return isReferenceCastable(member, to); });
  }
  if (from->is(Kind::Array) && to->is(Kind::Array)) {
    if (from->element->isPrimitive() || to->element->isPrimitive()) return from->element == to->element;
    return isReferenceCastable(from->element, to->element);
  }
  if (isSubtype(erasure(to), erasure(from))) std::swap(from, to);
  if (!isSubtype(erasure(from), erasure(to))) {
    if (from->is(Kind::Array) || to->is(Kind::Array)) return false;
    return (from->symbol->isInterface() && !to->symbol->has(kFinal)) ||
           (to->symbol->isInterface() && !from->symbol->has(kFinal));
  }
  // Related classes: only type arguments that are plainly different classes rule the cast out.
  const Types& own = asSuper(from, *to->symbol)->arguments;
  for (size_t i = 0; i < std::min(own.size(), to->arguments.size()); ++i) {
    const TypeRef other = to->arguments[i];
    if (own[i]->is(Kind::Class) && other->is(Kind::Class) && own[i]->symbol != other->symbol) return false;
  }
  return true;
}

bool TypeSystem::isReifiable(TypeRef type) {
  if (type->is(Kind::Array)) return isReifiable(type->element);
  if (type->is(Kind::Variable) || type->is(Kind::Intersection)) return false;
  return std::ranges::all_of(type->arguments, isUnboundedWildcard) &&
         (type->outer == nullptr || isReifiable(type->outer));
}

TypeRef TypeSystem::leastUpperBound(const Types& types, int depth) {
  Types given = types;
  std::erase(given, null());
  if (given.empty()) return null();
  for (const TypeRef candidate : given) {
    if (std::ranges::all_of(given, [&](TypeRef other) { return isSubtype(other, candidate); })) return candidate;
  }
  if (std::ranges::all_of(given, [](TypeRef type) { return type->is(Kind::Array) && !type->element->isPrimitive(); })) {
    for (TypeRef& type : given) type = type->element;
    return arrayOf(leastUpperBound(given, depth));
  }
  std::vector<ClassSymbol*> shared;
  const TypeRef first = memberSite(given[0]);
  for (const TypeRef part : first->is(Kind::Intersection) ? first->arguments : Types{first}) {
    if (ClassSymbol* symbol = erasure(part)->symbol) symbols_.collectAncestors(*symbol, shared);
  }
  std::erase_if(shared, [&](ClassSymbol* symbol) {
    return std::ranges::any_of(given, [&](TypeRef type) { return asSuper(type, *symbol) == nullptr; });
  });
  Types members;
  for (ClassSymbol* symbol : shared) {
    const auto isNarrower = [&](ClassSymbol* other) { return other != symbol && symbols_.isSubclass(*other, *symbol); };
    if (std::ranges::none_of(shared, isNarrower)) members.push_back(commonParameterization(*symbol, given, depth));
  }
  return intersection(std::move(members));
}

TypeRef TypeSystem::commonParameterization(ClassSymbol& symbol, const Types& types, int depth) {
  std::vector<Types> columns(symbol.typeParameters.size());
  for (const TypeRef type : types) {
    const TypeRef super = asSuper(capture(type), symbol);
    if (super->arguments.empty()) return super;
    for (size_t i = 0; i < columns.size(); ++i) columns[i].push_back(super->arguments[i]);
  }
  Types arguments;
  for (const Types& column : columns) {
    const bool agreed = std::ranges::all_of(column, [&](TypeRef argument) { return isSame(argument, column[0]); });
    // The true bound of Integer and String is infinite; like javac, stop after two levels.
    arguments.push_back(agreed ? column[0] : wildcard(depth < 1 ? leastUpperBound(column, depth + 1) : nullptr, false));
  }
  return classType(symbol, std::move(arguments));
}

TypeRef TypeSystem::greatestLowerBound(const Types& types) {
  Types kept;
  for (const TypeRef type : types) {
    for (const TypeRef part : type->is(Kind::Intersection) ? type->arguments : Types{type}) {
      if (std::ranges::any_of(kept, [&](TypeRef other) { return isSubtype(other, part); })) continue;
      std::erase_if(kept, [&](TypeRef other) { return isSubtypeUnchecked(part, other); });
      kept.push_back(part);
    }
  }
  return intersection(std::move(kept));
}

}  // namespace shufflelab::java
