// From the names in the source to types: scopes, imports, member classes and access.

#include <algorithm>

#include "core/java/compiler/model/symbol_table.h"
#include "core/java/compiler/model/unknown_names.h"

namespace shufflelab::java {

std::string pathOf(const ast::Import& import, size_t length) {
  std::string path;
  for (size_t i = 0; i < length; ++i) path.append(i == 0 ? "" : ".").append(import.path[i].text);
  return path;
}

TypeRef SymbolTable::resolve(const ast::Type& syntax, const Scope& scope) {
  switch (syntax.kind) {
    case ast::Type::Kind::Primitive: return types_.primitive(syntax.primitive);
    case ast::Type::Kind::Array: return types_.arrayOf(resolve(*syntax.element, scope));
    case ast::Type::Kind::Wildcard:
      return types_.wildcard(syntax.element != nullptr ? resolve(*syntax.element, scope) : nullptr, syntax.superBound);
    case ast::Type::Kind::Named: break;
  }
  return resolveName(syntax, scope, nullptr);
}

// Given `package`, a name that is no type is taken for a package: it is stored there, and the result is null.
TypeRef SymbolTable::resolveName(const ast::Type& syntax, const Scope& scope, std::string* package) {
  std::string prefix;
  const TypeRef owner = syntax.qualifier != nullptr ? resolveName(*syntax.qualifier, scope, &prefix) : nullptr;
  if (owner != nullptr && owner->isError()) return owner;
  const std::string path = prefix.empty() ? std::string(syntax.name.text) : concat(prefix, ".", syntax.name.text);
  TypeRef named = nullptr;
  if (owner != nullptr) {
    named = findMemberType(owner, syntax.name, scope);
  } else if (prefix.empty()) {
    named = findType(syntax.name, scope);
  } else if (ClassSymbol* symbol = findTopLevel(path, *scope.file)) {
    named = symbol->raw;
    index_.note(scope, {.span = syntax.name.span, .type = symbol});
  }
  if (named != nullptr) return applyArguments(named, syntax, scope);
  if (owner != nullptr) {
    reportUnknownMember(*this, scope, owner, syntax.name, "class");
  } else if (package != nullptr) {
    *package = path;
    return nullptr;
  } else {
    reportUnknownName(*this, scope, path, syntax.span, "class");
  }
  return types_.error();
}

TypeRef SymbolTable::applyArguments(TypeRef named, const ast::Type& syntax, const Scope& scope) {
  if (named->isError() || syntax.arguments.empty()) return named;
  Types arguments;
  for (const ast::Type* argument : syntax.arguments) {
    TypeRef type = resolve(*argument, scope);
    if (type->isPrimitive()) {
      diagnostics_.error(*scope.file, argument->span,
                         concat("A type argument must be a class: ", nameOf(type), " is a primitive type",
                                type->is(ValueKind::Void) ? "." : ", so write " + nameOf(types_.boxed(type)) + "."));
      type = types_.error();
    }
    arguments.push_back(type);
  }
  const size_t wanted = named->symbol != nullptr ? named->symbol->typeParameters.size() : 0;
  if (wanted != arguments.size()) {
    diagnostics_.error(
        *scope.file, syntax.span,
        concat(named->symbol != nullptr ? named->symbol->qualifiedName : nameOf(named), " takes ",
               wanted == 0 ? "no" : std::to_string(wanted), wanted == 1 ? " type argument" : " type arguments",
               ", not ", std::to_string(arguments.size()), "."));
    return types_.error();
  }
  const TypeRef type = types_.classType(*named->symbol, std::move(arguments), named->outer);
  if (!scope.file->isLibrary) uncheckedArguments_.push_back({type, &syntax, scope.file});
  return type;
}

void SymbolTable::checkTypeArguments() {
  while (!uncheckedArguments_.empty()) {
    const auto [type, syntax, file] = uncheckedArguments_.back();
    uncheckedArguments_.pop_back();
    const Substitution view = types_.viewOf(types_.capture(type), *type->symbol);
    for (size_t i = 0; i < type->arguments.size(); ++i) {
      const TypeRef argument = type->arguments[i];
      const TypeRef bound = types_.substitute(types_.upperBound(type->symbol->typeParameters[i]), view);
      if (argument->is(Type::Kind::Wildcard) || (argument->symbol != nullptr && argument->symbol->lacksSupertype))
        continue;
      if (types_.isSubtypeUnchecked(argument, bound)) continue;
      diagnostics_.error(*file, syntax->arguments[i]->span,
                         concat("This type argument of ", type->symbol->name, " must be a ", nameOf(bound), ", and ",
                                nameOf(argument), " is not."));
    }
  }
}

TypeRef SymbolTable::findType(const ast::Name& name, const Scope& scope) {
  const auto found = [&](ClassSymbol& symbol, TypeRef outer) {
    index_.note(scope, {.span = name.span, .type = &symbol});
    return types_.classType(symbol, {}, symbol.outerField != nullptr ? outer : nullptr);
  };
  bool isStatic = false;
  for (const Scope* link = &scope; link != nullptr; link = link->parent) {
    if (link->localClass != nullptr && link->localClass->name == name.text) return found(*link->localClass, nullptr);
    if (link->typeParameters != nullptr) {
      for (const TypeRef parameter : *link->typeParameters) {
        if (parameter->variable->name != name.text) continue;
        if (isStatic) {
          diagnostics_.error(
              *scope.file, name.span,
              concat("The type parameter ", name.text, " belongs to an instance, so static code cannot use it."));
        }
        return parameter;
      }
    }
    if (ClassSymbol* member =
            link->members != nullptr ? findMemberClass(*link->members, name.text, *scope.file) : nullptr) {
      return found(*member, types_.asSuper(link->members->type, *member->enclosing));
    }
    isStatic |= link->isStatic;
  }
  ClassSymbol* visible = findVisibleClass(name, *scope.file);
  return visible != nullptr ? found(*visible, nullptr) : nullptr;
}

TypeRef SymbolTable::findMemberType(TypeRef owner, const ast::Name& name, const Scope& scope) {
  ClassSymbol* symbol = types_.erasure(owner)->symbol;
  ClassSymbol* member = symbol != nullptr ? findMemberClass(*symbol, name.text, *scope.file) : nullptr;
  if (member == nullptr) return nullptr;
  if (!isAccessible(member->modifiers, *member->enclosing, scope)) {
    diagnostics_.error(*scope.file, name.span, describeInaccessible(name.text, member->modifiers, *member->enclosing));
  }
  index_.note(scope, {.span = name.span, .type = member});
  return types_.classType(*member, {},
                          member->outerField != nullptr ? types_.asSuper(owner, *member->enclosing) : nullptr);
}

ClassSymbol* SymbolTable::findMemberClass(ClassSymbol& owner, std::string_view name, const FileSymbol& from) {
  if (const auto declared = owner.classesByName.find(owner.classes, name); !declared.empty()) {
    const bool isInternal = owner.isLibrary() && !from.isLibrary && !declared[0]->has(kPublic | kProtected);
    return isInternal ? nullptr : declared[0];
  }
  for (const TypeRef super : supertypesOf(owner)) {
    ClassSymbol* inherited = findMemberClass(*super->symbol, name, from);
    if (inherited == nullptr || inherited->has(kPrivate)) continue;
    if (inherited->has(kPublic | kProtected) || inSamePackage(*inherited->file, *owner.file)) return inherited;
  }
  return nullptr;
}

ClassSymbol* SymbolTable::findImported(const ast::Import& import, size_t length, const FileSymbol& from) {
  ClassSymbol* symbol = nullptr;
  size_t used = 1;
  while (symbol == nullptr && used < length) symbol = findTopLevel(pathOf(import, ++used), from);
  for (; symbol != nullptr && used < length; ++used) symbol = findMemberClass(*symbol, import.path[used].text, from);
  return symbol;
}

ClassSymbol* SymbolTable::findVisibleClass(const ast::Name& name, FileSymbol& file) {
  if (const auto known = file.visibleClasses.find(name.text); known != file.visibleClasses.end()) return known->second;
  const auto remember = [&](ClassSymbol* symbol) { return file.visibleClasses[name.text] = symbol; };
  const ast::Unit& unit = *file.unit;
  for (const ast::Import& import : unit.imports) {
    if (import.wildcard || import.path.back().text != name.text) continue;
    ClassSymbol* imported = findImported(import, import.path.size(), file);
    if (imported != nullptr || !import.isStatic) return remember(imported);
  }
  if (ClassSymbol* sibling =
          findTopLevel(unit.package.empty() ? name.text : concat(unit.package, ".", name.text), file)) {
    return remember(sibling);
  }
  const auto publicOrNull = [](ClassSymbol* symbol) {
    return symbol != nullptr && symbol->has(kPublic) ? symbol : nullptr;
  };
  ClassSymbol* found = publicOrNull(findTopLevel(concat("java.lang.", name.text), file));
  for (const ast::Import& import : unit.imports) {
    if (!import.wildcard) continue;
    ClassSymbol* owner = findImported(import, import.path.size(), file);
    ClassSymbol* other =
        owner != nullptr ? findMemberClass(*owner, name.text, file)
                         : publicOrNull(findTopLevel(concat(pathOf(import, import.path.size()), ".", name.text), file));
    if (other == nullptr || other == found) continue;
    if (found != nullptr) {
      diagnostics_.report(file, name.span,
                          {.message = concat(name.text, " could be ", found->qualifiedName, " or ",
                                             other->qualifiedName, ": import the one that you mean by name."),
                           .imports = {found->qualifiedName, other->qualifiedName}});
    }
    found = other;
  }
  return remember(found);
}

bool SymbolTable::isAccessible(Modifiers modifiers, ClassSymbol& owner, const Scope& from, ClassSymbol* site) {
  if ((modifiers & kPublic) != 0) return true;
  if ((modifiers & kPrivate) != 0) {
    return from.owner != nullptr ? &from.owner->topLevel() == &owner.topLevel() : from.file == owner.file;
  }
  if (inSamePackage(*owner.file, *from.file)) return true;
  if ((modifiers & kProtected) == 0) return false;
  for (ClassSymbol* user = from.owner; user != nullptr; user = user->enclosing) {
    if (isSubclass(*user, owner) && (site == nullptr || (modifiers & kStatic) != 0 || isSubclass(*site, *user)))
      return true;
  }
  return false;
}

}  // namespace shufflelab::java
