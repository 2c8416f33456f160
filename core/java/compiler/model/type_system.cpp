#include "core/java/compiler/model/type_system.h"

#include <algorithm>

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {
namespace {

using Kind = Type::Kind;

constexpr std::array<std::string_view, 8> kBoxNames = {"java.lang.Boolean",   "java.lang.Byte",    "java.lang.Short",
                                                       "java.lang.Character", "java.lang.Integer", "java.lang.Long",
                                                       "java.lang.Float",     "java.lang.Double"};

bool isWildcard(TypeRef type) { return type->is(Kind::Wildcard); }

}  // namespace

TypeSystem::TypeSystem(Arena& arena, SymbolTable& symbols) : arena_(arena), symbols_(symbols) {
  for (size_t i = 0; i < primitives_.size(); ++i) {
    primitives_[i] = {.kind = Kind::Primitive, .value = static_cast<ValueKind>(i)};
  }
}

TypeRef TypeSystem::object() {
  if (object_ == nullptr) object_ = symbols_.libraryClass("java.lang.Object").raw;
  return object_;
}

TypeRef TypeSystem::string() {
  if (string_ == nullptr) string_ = symbols_.libraryClass("java.lang.String").raw;
  return string_;
}

TypeRef TypeSystem::classType(ClassSymbol& symbol, Types arguments, TypeRef outer) {
  if (outer != nullptr && !outer->isParameterized()) outer = nullptr;
  if (arguments.empty() && outer == nullptr && symbol.raw != nullptr) return symbol.raw;
  return arena_.make<Type>(
      Type{.kind = Kind::Class, .symbol = &symbol, .arguments = std::move(arguments), .outer = outer});
}

TypeRef TypeSystem::arrayOf(TypeRef element) {
  return element->isError() ? element : arena_.make<Type>(Type{.kind = Kind::Array, .element = element});
}

TypeRef TypeSystem::wildcard(TypeRef bound, bool superBound) {
  return arena_.make<Type>(Type{.kind = Kind::Wildcard, .element = bound, .superBound = superBound});
}

TypeRef TypeSystem::intersection(Types members) {
  if (members.empty()) return object();
  if (members.size() == 1) return members[0];
  // The first member is the erasure, so a class must come before interfaces.
  const auto firstClass = std::ranges::find_if(
      members, [](TypeRef member) { return member->symbol == nullptr || !member->symbol->isInterface(); });
  if (firstClass != members.end()) std::rotate(members.begin(), firstClass, firstClass + 1);
  return arena_.make<Type>(Type{.kind = Kind::Intersection, .arguments = std::move(members)});
}

TypeRef TypeSystem::variable(const TypeVariable& variable) {
  return arena_.make<Type>(Type{.kind = Kind::Variable, .variable = arena_.make<TypeVariable>(variable)});
}

TypeRef TypeSystem::boxed(TypeRef type) {
  if (type->value >= ValueKind::Void) return type;
  const auto index = static_cast<size_t>(type->value);
  if (boxes_[index] == nullptr) boxes_[index] = symbols_.libraryClass(kBoxNames[index]).raw;
  return boxes_[index];
}

TypeRef TypeSystem::unboxed(TypeRef type) {
  if (type->isPrimitive() || type->is(Kind::Inference)) return type;
  const ClassSymbol* symbol = erasure(type)->symbol;
  if (symbol == nullptr || !symbol->isLibrary() || !symbol->has(kFinal)) return type;
  const auto index = static_cast<size_t>(std::ranges::find(kBoxNames, symbol->binaryName) - kBoxNames.begin());
  return index < kBoxNames.size() ? &primitives_[index] : type;
}

TypeRef TypeSystem::upperBound(TypeRef variable) {
  TypeVariable& declared = *variable->variable;
  if (declared.upper == nullptr) {
    declared.upper = object();  // What a bound that leads back to its variable sees.
    Types bounds;
    for (const ast::Type* bound : declared.syntax->bounds) bounds.push_back(symbols_.resolve(*bound, *declared.scope));
    for (TypeRef link = bounds.empty() ? object() : bounds[0]; link->is(Kind::Variable); link = upperBound(link)) {
      if (link != variable) continue;
      symbols_.diagnostics().error(*declared.scope->file, declared.syntax->name.span,
                                   "A type parameter cannot extend itself.");
      return declared.upper;
    }
    declared.upper = intersection(std::move(bounds));
  }
  return declared.wildcard != nullptr ? solved(declared.upper) : declared.upper;
}

TypeRef TypeSystem::memberSite(TypeRef type) {
  type = settled(type);
  while (type->is(Kind::Variable)) type = upperBound(type);
  if (!type->is(Kind::Intersection)) return capture(type);
  Types members = type->arguments;
  for (TypeRef& member : members) member = memberSite(member);
  return intersection(std::move(members));
}

TypeRef TypeSystem::erasure(TypeRef type) {
  type = settled(type);
  switch (type->kind) {
    case Kind::Class: return type->symbol->raw;
    case Kind::Array: {
      const TypeRef element = erasure(type->element);
      return element == type->element ? type : arrayOf(element);
    }
    case Kind::Variable: return erasure(upperBound(type));
    case Kind::Intersection: return erasure(type->arguments[0]);
    case Kind::Wildcard: return type->element == nullptr || type->superBound ? object() : erasure(type->element);
    case Kind::Inference: return erasure(type->inference->parameter);
    default: return type;
  }
}

TypeRef TypeSystem::substitute(TypeRef type, const Substitution& substitution) {
  if (substitution.erases) return erasure(type);
  if (type->is(Kind::Inference)) return type->inference->solution != nullptr ? type->inference->solution : type;
  if (type->is(Kind::Variable)) {
    const auto found = std::ranges::find(substitution.from, type);
    return found == substitution.from.end() ? type : substitution.to[found - substitution.from.begin()];
  }
  if (type->arguments.empty() && type->outer == nullptr && type->element == nullptr) return type;
  Type changed = *type;
  changed.arguments = substitute(type->arguments, substitution);
  if (type->outer != nullptr) changed.outer = substitute(type->outer, substitution);
  if (type->element != nullptr) changed.element = substitute(type->element, substitution);
  const bool same =
      changed.arguments == type->arguments && changed.outer == type->outer && changed.element == type->element;
  return same ? type : arena_.make<Type>(std::move(changed));
}

Types TypeSystem::substitute(const Types& types, const Substitution& substitution) {
  Types result = types;
  for (TypeRef& type : result) type = substitute(type, substitution);
  return result;
}

Substitution TypeSystem::viewOf(TypeRef site, ClassSymbol& owner) {
  Substitution view;
  if (!owner.isGeneric()) return view;
  const TypeRef declaring = asSuper(site, owner);
  view.erases = declaring != nullptr && isRaw(declaring);
  for (TypeRef level = declaring; level != nullptr; level = level->outer) {
    for (size_t i = 0; i < level->arguments.size(); ++i) {
      view.from.push_back(level->symbol->typeParameters[i]);
      view.to.push_back(level->arguments[i]);
    }
  }
  return view;
}

TypeRef TypeSystem::asSuper(TypeRef type, ClassSymbol& target) {
  type = settled(type);
  switch (type->kind) {
    case Kind::Variable: return asSuper(upperBound(type), target);
    case Kind::Intersection:
      for (const TypeRef member : type->arguments) {
        if (const TypeRef found = asSuper(member, target)) return found;
      }
      return nullptr;
    case Kind::Array: {
      const std::string& name = target.binaryName;
      return name == "java.lang.Object" || name == "java.lang.Cloneable" || name == "java.io.Serializable" ? target.raw
                                                                                                           : nullptr;
    }
    case Kind::Class: break;
    default: return nullptr;
  }
  if (type->symbol == &target) return type;
  for (const TypeRef super : symbols_.supertypesOf(*type->symbol)) {
    if (!symbols_.isSubclass(*super->symbol, target)) continue;
    if (!target.isGeneric()) return target.raw;
    return asSuper(substitute(super, viewOf(capture(type), *type->symbol)), target);
  }
  return nullptr;
}

TypeRef TypeSystem::capture(TypeRef type) {
  if (!type->is(Kind::Class) || std::ranges::none_of(type->arguments, isWildcard)) return type;
  Substitution fresh{type->symbol->typeParameters, type->arguments};
  for (TypeRef& argument : fresh.to) {
    if (isWildcard(argument)) argument = variable({.wildcard = argument, .upper = object()});
  }
  for (size_t i = 0; i < fresh.to.size(); ++i) {
    const TypeRef argument = type->arguments[i];
    if (!isWildcard(argument)) continue;
    TypeVariable& captured = *fresh.to[i]->variable;
    const TypeRef declared = substitute(upperBound(fresh.from[i]), fresh);
    if (argument->superBound) captured.lower = argument->element;
    if (argument->element == nullptr || argument->superBound) {
      captured.upper = declared;
    } else if (!isProper(argument->element) || isSubtype(erasure(argument->element), erasure(declared))) {
      captured.upper = argument->element;
    } else {
      captured.upper = intersection({argument->element, declared});
    }
  }
  return classType(*type->symbol, std::move(fresh.to), type->outer);
}

TypeRef TypeSystem::denotable(TypeRef type) {
  const auto isCaptured = [](TypeRef t) { return t->is(Kind::Variable) && t->variable->wildcard != nullptr; };
  while (isCaptured(type)) type = upperBound(type);
  if (!type->is(Kind::Class) || std::ranges::none_of(type->arguments, isCaptured)) return type;
  Types arguments = type->arguments;
  for (TypeRef& argument : arguments) {
    if (isCaptured(argument)) argument = solved(argument->variable->wildcard);
  }
  return classType(*type->symbol, std::move(arguments), type->outer);
}

}  // namespace shufflelab::java
