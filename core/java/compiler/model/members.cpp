#include "core/java/compiler/model/members.h"

#include <algorithm>

namespace shufflelab::java {
namespace {

std::vector<ClassSymbol*> ancestorsOf(SymbolTable& symbols, ClassSymbol& symbol) {
  std::vector<ClassSymbol*> ancestors;
  symbols.collectAncestors(symbol, ancestors);
  return ancestors;
}

// The method of `owner` that stands in for `declared` in `receiver`; null if there is none.
MethodSymbol* findOverrideIn(SymbolTable& symbols, ClassSymbol& owner, MethodSymbol& declared, ClassSymbol& receiver) {
  if (&owner == declared.owner) return &declared;
  if (!isInheritedBy(declared, owner)) return nullptr;
  for (MethodSymbol* method : symbols.methodsNamed(owner, declared.name)) {
    if (method->arity != declared.arity || method->has(kStatic | kPrivate)) continue;
    const bool isHeir = symbols.isSubclass(owner, *declared.owner);
    if (!isHeir && !method->has(kPublic)) continue;
    if (haveSameErasure(symbols, *method, declared) ||
        hasSubsignature(symbols, *method, declared, isHeir ? owner : receiver)) {
      return method;
    }
  }
  return nullptr;
}

}  // namespace

FieldSymbol* findField(SymbolTable& symbols, ClassSymbol& owner, std::string_view name, const FileSymbol& from) {
  for (FieldSymbol* field : symbols.fieldsNamed(owner, name)) {
    const bool isInternal = owner.isLibrary() && !from.isLibrary && !field->has(kPublic | kProtected);
    if (!field->has(kSynthetic) && !isInternal) return field;
  }
  for (const TypeRef super : symbols.supertypesOf(owner)) {
    if (FieldSymbol* inherited = findField(symbols, *super->symbol, name, from)) return inherited;
  }
  return nullptr;
}

const std::vector<MethodSymbol*>& findMethods(SymbolTable& symbols, ClassSymbol& owner, std::string_view name) {
  if (const auto known = owner.visibleMethods.find(name); known != owner.visibleMethods.end()) return known->second;
  std::vector<MethodSymbol*> found;
  for (ClassSymbol* ancestor : ancestorsOf(symbols, owner)) {
    const bool isOwn = ancestor == &owner;
    for (MethodSymbol* method : symbols.methodsNamed(*ancestor, name)) {
      if (!isOwn && (method->isConstructor() || (ancestor->isInterface() && method->has(kStatic | kPrivate)))) continue;
      if (!isOwn && owner.isInterface() && !method->has(kPublic)) continue;
      const auto same = std::ranges::find_if(found, [&](MethodSymbol* earlier) {
        return earlier->owner != ancestor && earlier->arity == method->arity &&
               (hasSubsignature(symbols, *earlier, *method, owner) ||
                hasSubsignature(symbols, *method, *earlier, owner));
      });
      if (same == found.end()) {
        found.push_back(method);
      } else if ((*same)->owner->isInterface() && symbols.isSubclass(*ancestor, *(*same)->owner)) {
        *same = method;
      }
    }
  }
  return owner.visibleMethods[name] = std::move(found);
}

std::vector<MethodSymbol*> findMethods(SymbolTable& symbols, TypeRef site, std::string_view name) {
  TypeSystem& types = symbols.types();
  if (!site->is(Type::Kind::Intersection)) {
    return findMethods(symbols, *(site->is(Type::Kind::Class) ? site : types.object())->symbol, name);
  }
  std::vector<MethodSymbol*> found;
  for (const TypeRef member : site->arguments) {
    for (MethodSymbol* method : findMethods(symbols, types.memberSite(member), name)) {
      const auto isSame = [&](MethodSymbol* earlier) { return haveSameErasure(symbols, *earlier, *method); };
      if (std::ranges::none_of(found, isSame)) found.push_back(method);
    }
  }
  return found;
}

Signature signatureIn(SymbolTable& symbols, TypeRef site, MethodSymbol& method) {
  const Signature& declared = symbols.signatureOf(method);
  if (method.has(kStatic)) return declared;
  TypeSystem& types = symbols.types();
  const Substitution view = types.viewOf(site, *method.owner);
  return {view.erases ? Types{} : declared.typeParameters, types.substitute(declared.parameters, view),
          types.substitute(declared.result, view), types.substitute(declared.thrown, view)};
}

bool hasSubsignature(SymbolTable& symbols, MethodSymbol& method, MethodSymbol& other, ClassSymbol& context) {
  TypeSystem& types = symbols.types();
  const Signature own = signatureIn(symbols, context.type, method);
  const Signature inherited = signatureIn(symbols, context.type, other);
  const auto matches = [&](const Substitution& adaptation) {
    return std::ranges::equal(own.parameters, inherited.parameters,
                              [&](TypeRef a, TypeRef b) { return types.isSame(a, types.substitute(b, adaptation)); });
  };
  if (own.typeParameters.size() == inherited.typeParameters.size() &&
      matches({inherited.typeParameters, own.typeParameters})) {
    return true;
  }
  return own.typeParameters.empty() && matches({.erases = true});
}

bool haveSameErasure(SymbolTable& symbols, MethodSymbol& a, MethodSymbol& b) {
  TypeSystem& types = symbols.types();
  return std::ranges::equal(symbols.signatureOf(a).parameters, symbols.signatureOf(b).parameters,
                            [&](TypeRef x, TypeRef y) { return types.isSame(types.erasure(x), types.erasure(y)); });
}

bool isInheritedBy(const MethodSymbol& method, const ClassSymbol& heir) {
  if (method.has(kPrivate) || method.isConstructor()) return false;
  return method.has(kPublic | kProtected) || inSamePackage(*method.owner->file, *heir.file);
}

std::vector<MethodSymbol*> findOverridden(SymbolTable& symbols, MethodSymbol& method) {
  std::vector<MethodSymbol*> found;
  ClassSymbol& owner = *method.owner;
  for (ClassSymbol* ancestor : ancestorsOf(symbols, owner)) {
    if (ancestor == &owner) continue;
    for (MethodSymbol* other : symbols.methodsNamed(*ancestor, method.name)) {
      if (other->arity != method.arity || !isInheritedBy(*other, owner)) continue;
      if (ancestor->isInterface() ? other->has(kStatic) : owner.isInterface() && !other->has(kPublic)) continue;
      if (hasSubsignature(symbols, method, *other, owner)) found.push_back(other);
    }
  }
  return found;
}

MethodSymbol* findImplementation(SymbolTable& symbols, ClassSymbol& receiver, MethodSymbol& declared) {
  if (!symbols.isSubclass(receiver, *declared.owner)) return nullptr;
  MethodSymbol* best = nullptr;
  for (ClassSymbol* ancestor : ancestorsOf(symbols, receiver)) {
    // A class's method beats any interface's, and an interface's beats those of the interfaces it extends.
    if (best != nullptr && !best->owner->isInterface()) break;
    MethodSymbol* method = findOverrideIn(symbols, *ancestor, declared, receiver);
    if (method == nullptr) continue;
    if (best == nullptr || symbols.isSubclass(*ancestor, *best->owner) ||
        (best->has(kAbstract) && !symbols.isSubclass(*best->owner, *ancestor))) {
      best = method;
    }
  }
  // Behind a raw supertype, a method may override `best` without matching `declared`.
  if (best != nullptr && best != &declared && best->owner != &receiver && !best->owner->isInterface()) {
    return findImplementation(symbols, receiver, *best);
  }
  if (best != nullptr && !best->has(kAbstract)) return best;
  return receiver.isLambda() ? receiver.methods[0] : nullptr;
}

std::vector<MethodSymbol*> findUnimplemented(SymbolTable& symbols, ClassSymbol& symbol) {
  std::vector<MethodSymbol*> found;
  for (ClassSymbol* ancestor : ancestorsOf(symbols, symbol)) {
    for (MethodSymbol* method : symbols.methodsOf(*ancestor)) {
      if (!method->has(kAbstract) || findImplementation(symbols, symbol, *method) != nullptr) continue;
      const auto isSame = [&](MethodSymbol* earlier) {
        return earlier->name == method->name && hasSubsignature(symbols, *earlier, *method, symbol);
      };
      if (std::ranges::none_of(found, isSame)) found.push_back(method);
    }
  }
  return found;
}

MethodSymbol* findFunctionalMethod(SymbolTable& symbols, ClassSymbol& symbol) {
  if (!symbol.functionalMethod) {
    auto open = symbol.isInterface() ? findUnimplemented(symbols, symbol) : std::vector<MethodSymbol*>{};
    // Every class has Object's methods, even where an interface declares them again.
    const auto isObjects = [&](MethodSymbol* method) { return method->owner->raw == symbols.types().object(); };
    std::erase_if(
        open, [&](MethodSymbol* method) { return std::ranges::any_of(findOverridden(symbols, *method), isObjects); });
    symbol.functionalMethod = open.size() == 1 ? open[0] : nullptr;
  }
  return *symbol.functionalMethod;
}

std::string describeMethod(const MethodSymbol& method, const Types& parameters, Naming naming) {
  std::string list = namesOf(parameters, naming);
  if (method.has(kVarargs) && list.ends_with("[]")) list.replace(list.size() - 2, 2, "...");
  return concat(method.isConstructor() ? method.owner->name : method.name, "(", list, ")");
}

}  // namespace shufflelab::java
