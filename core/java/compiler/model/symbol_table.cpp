#include "core/java/compiler/model/symbol_table.h"

#include <algorithm>
#include <stdexcept>

#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {
namespace {

using ClassKind = ast::Class::Kind;

constexpr std::string_view kInternalPackage = "shufflelab.";
// Lookups recurse through supertypes.
constexpr int kMaxInheritanceDepth = 100;

std::string qualify(std::string_view package, std::string_view name) {
  return package.empty() ? std::string(name) : concat(package, ".", name);
}

Modifiers modifiersOf(const ast::Class& syntax, const ClassSymbol* enclosing, bool isLocal) {
  Modifiers modifiers = syntax.modifiers.flags;
  if (enclosing != nullptr && syntax.kind != ClassKind::Class) modifiers |= kStatic;
  if (enclosing != nullptr && !isLocal && enclosing->isInterface()) modifiers |= kPublic | kStatic;
  switch (syntax.kind) {
    case ClassKind::Class: return modifiers;
    case ClassKind::Interface:
    case ClassKind::Annotation: return modifiers | kInterface | kAbstract;
    case ClassKind::Record: return modifiers | kRecord | kFinal;
    case ClassKind::Enum: break;
  }
  const bool extended =
      std::ranges::any_of(syntax.constants, [](const auto& constant) { return constant.body != nullptr; });
  return modifiers | kEnum | (extended ? 0 : kFinal);
}

}  // namespace

Scope& SymbolTable::extend(const Scope& parent) {
  return *arena_.make<Scope>(&parent, parent.file, parent.owner, parent.function, parent.nextSlot);
}

Types SymbolTable::declareTypeParameters(const std::vector<ast::TypeParameter>& parameters, const Scope& scope) {
  Types variables;
  for (const ast::TypeParameter& parameter : parameters) {
    variables.push_back(types_.variable({.name = parameter.name.text, .syntax = &parameter, .scope = &scope}));
  }
  return variables;
}

void SymbolTable::enterUserFile(const ast::Unit& unit) {
  FileSymbol* file = userFiles_.emplace_back(arena_.make<FileSymbol>(&unit, false));
  if ((unit.package + ".").starts_with("java.")) {
    diagnostics_.error(*file, unit.packageSpan,
                       "Java refuses to run a class whose package starts with java: rename the package.");
  }
  const Scope& scope = *arena_.make<Scope>(nullptr, file);
  for (const ast::Class* syntax : unit.classes)
    enterClass(*syntax, scope, qualify(unit.package, syntax->name.text), false);
}

FileSymbol* SymbolTable::findUserFile(std::string_view path) const {
  const auto found =
      std::ranges::find_if(userFiles_, [&](FileSymbol* file) { return file->unit->source.path() == path; });
  return found != userFiles_.end() ? *found : nullptr;
}

ClassSymbol& SymbolTable::enterClass(const ast::Class& syntax, const Scope& scope, std::string binaryName,
                                     bool isLocal) {
  ClassSymbol& symbol = *arena_.make<ClassSymbol>();
  ClassSymbol* enclosing = scope.owner;
  symbol.name = syntax.name.text;
  symbol.binaryName = std::move(binaryName);
  symbol.qualifiedName = isLocal                ? std::string(symbol.name)
                         : enclosing != nullptr ? qualify(enclosing->qualifiedName, symbol.name)
                                                : symbol.binaryName;
  symbol.span = symbol.name.empty() ? Span{syntax.span.begin, syntax.span.begin + 1} : syntax.name.span;
  symbol.modifiers = modifiersOf(syntax, enclosing, isLocal);
  symbol.syntax = &syntax;
  symbol.file = scope.file;
  symbol.enclosing = enclosing;
  symbol.isLocal = isLocal;

  Scope& boundary = extend(scope);
  boundary.isStatic = symbol.has(kStatic);
  Scope& header = extend(boundary);
  header.typeParameters = &symbol.typeParameters;
  symbol.typeParameters = declareTypeParameters(syntax.typeParameters, header);
  symbol.headerScope = &header;
  symbol.bodyScope =
      arena_.make<Scope>(Scope{.parent = &header, .file = scope.file, .owner = &symbol, .members = &symbol});

  const bool isInner = enclosing != nullptr && !isLocal && !symbol.has(kStatic);
  symbol.raw = types_.classType(symbol, {});
  symbol.type = types_.classType(symbol, symbol.typeParameters, isInner ? enclosing->type : nullptr);
  if (isInner) symbol.outerField = &addHiddenField(symbol, "this$0", enclosing->type);

  if (!symbol.isLibrary()) {
    const auto [earlier, isNew] = userByBinaryName_.emplace(symbol.binaryName, &symbol);
    if (!isNew) {
      diagnostics_.error(*symbol.file, symbol.span,
                         concat("The class ", symbol.qualifiedName, " is already declared in ",
                                earlier->second->file->unit->source.path(), "."));
    }
    if (scope.function == nullptr && (enclosing == nullptr || std::ranges::contains(userClasses_, enclosing))) {
      userClasses_.push_back(&symbol);
    }
    index_.note(scope, {.span = syntax.name.span, .type = &symbol});
    index_.note(*symbol.bodyScope, syntax.span);
  }
  for (const ast::Class* member : syntax.classes) {
    symbol.classes.push_back(
        &enterClass(*member, *symbol.bodyScope, concat(symbol.binaryName, "$", member->name.text), false));
  }
  return symbol;
}

ClassSymbol& SymbolTable::enterLocalClass(const ast::Class& syntax, const Scope& scope) {
  const int number = ++scope.owner->localClassCounts[syntax.name.text];
  Scope& declared = extend(scope);
  ClassSymbol& symbol = enterClass(
      syntax, declared, concat(scope.owner->binaryName, "$", std::to_string(number), syntax.name.text), true);
  declared.localClass = &symbol;
  if (!scope.function->root().method->has(kStatic) && !symbol.has(kStatic))
    symbol.outerField = &addHiddenField(symbol, "this$0", scope.owner->type);
  return symbol;
}

ClassSymbol& SymbolTable::enterLambdaClass(TypeRef functionalInterface, const Scope& scope, Span span) {
  ClassSymbol& symbol = *arena_.make<ClassSymbol>();
  symbol.binaryName =
      concat(scope.owner->binaryName, "$$Lambda$", std::to_string(++scope.owner->localClassCounts["->"]));
  symbol.span = span;
  symbol.modifiers = kFinal | kSynthetic;
  symbol.file = scope.file;
  symbol.enclosing = scope.owner;
  symbol.isLocal = symbol.supertypesKnown = symbol.membersKnown = true;
  symbol.bodyScope = &scope;
  symbol.type = symbol.raw = types_.classType(symbol, {});
  symbol.supertypes = {types_.object()};
  const bool isIntersection = functionalInterface->is(Type::Kind::Intersection);
  for (const TypeRef part : isIntersection ? functionalInterface->arguments : Types{functionalInterface}) {
    if (part->symbol != nullptr && part->symbol->isInterface()) symbol.supertypes.push_back(part->symbol->raw);
  }
  return symbol;
}

ClassSymbol* SymbolTable::findLibraryClass(std::string_view qualifiedName) {
  if (const auto known = libraryByName_.find(qualifiedName); known != libraryByName_.end()) return known->second;
  const ast::Unit* unit = library_.find(qualifiedName);
  if (unit == nullptr) return nullptr;
  if (unit->classes.size() != 1 || qualify(unit->package, unit->classes[0]->name.text) != qualifiedName) {
    throw std::logic_error(concat("The library's file for ", qualifiedName, " must declare that class alone."));
  }
  const Scope& scope = *arena_.make<Scope>(nullptr, arena_.make<FileSymbol>(unit, true));
  ClassSymbol& symbol = enterClass(*unit->classes[0], scope, std::string(qualifiedName), false);
  libraryByName_.emplace(qualifiedName, &symbol);
  return &symbol;
}

ClassSymbol& SymbolTable::libraryClass(std::string_view qualifiedName) {
  ClassSymbol* symbol = findLibraryClass(qualifiedName);
  if (symbol == nullptr) throw std::logic_error(concat("ShuffleLab's library lacks ", qualifiedName, "."));
  return *symbol;
}

ClassSymbol* SymbolTable::findTopLevel(std::string_view qualifiedName, const FileSymbol& from) {
  if (from.isLibrary) return findLibraryClass(qualifiedName);
  if (const auto own = userByBinaryName_.find(qualifiedName); own != userByBinaryName_.end()) {
    return own->second->enclosing == nullptr ? own->second : nullptr;
  }
  ClassSymbol* symbol = qualifiedName.starts_with(kInternalPackage) ? nullptr : findLibraryClass(qualifiedName);
  return symbol != nullptr && symbol->has(kPublic) ? symbol : nullptr;
}

ClassSymbol* SymbolTable::findByBinaryName(std::string_view name) {
  size_t end = name.find('$');
  ClassSymbol* symbol = findLibraryClass(name.substr(0, end));
  while (symbol != nullptr && end != std::string_view::npos) {
    end = name.find('$', end + 1);
    const auto member = std::ranges::find(symbol->classes, name.substr(0, end), &ClassSymbol::binaryName);
    symbol = member == symbol->classes.end() ? nullptr : *member;
  }
  if (symbol != nullptr) return symbol;
  const auto own = userByBinaryName_.find(name);
  return own == userByBinaryName_.end() ? nullptr : own->second;
}

bool SymbolTable::hasPackage(std::string_view package) const {
  return library_.hasPackage(package) ||
         std::ranges::any_of(userFiles_, [&](const FileSymbol* file) { return file->unit->package == package; });
}

const Types& SymbolTable::supertypesOf(ClassSymbol& symbol) {
  if (symbol.supertypesKnown) return symbol.supertypes;
  symbol.supertypesKnown = true;
  if (symbol.raw == types_.object()) return symbol.supertypes;
  const ast::Class& syntax = *symbol.syntax;
  if (syntax.superclass != nullptr) addSupertype(symbol, *syntax.superclass, false);
  if (symbol.has(kEnum)) symbol.supertypes = {types_.classType(libraryClass("java.lang.Enum"), {symbol.type})};
  if (symbol.has(kRecord)) symbol.supertypes = {libraryClass("java.lang.Record").raw};
  if (symbol.supertypes.empty()) symbol.supertypes = {types_.object()};
  if (syntax.kind == ClassKind::Annotation)
    symbol.supertypes.push_back(libraryClass("java.lang.annotation.Annotation").raw);
  for (const ast::Type* interface : syntax.interfaces) addSupertype(symbol, *interface, true);
  return symbol.supertypes;
}

void SymbolTable::addSupertype(ClassSymbol& symbol, const ast::Type& syntax, bool asInterface) {
  const TypeRef type = resolve(syntax, *symbol.headerScope);
  const auto refuse = [&](const std::string& message) {
    symbol.lacksSupertype = true;
    diagnostics_.error(*symbol.file, syntax.span, message);
  };
  if (type->isError()) {
    symbol.lacksSupertype = true;
  } else if (!type->is(Type::Kind::Class)) {
    refuse(concat(nameOf(type), " is not a class or an interface."));
  } else if (type->symbol->isInterface() != asInterface) {
    refuse(concat(type->symbol->qualifiedName, asInterface ? " is a class, so it is extended, not implemented."
                                                           : " is an interface, so it is implemented, not extended."));
  } else if (std::ranges::any_of(type->arguments,
                                 [](TypeRef argument) { return argument->is(Type::Kind::Wildcard); })) {
    refuse("A supertype cannot have ? as a type argument.");
  } else if (inheritsTooDeeply(symbol, *type->symbol)) {
    refuse(concat("ShuffleLab does not support more than ", std::to_string(kMaxInheritanceDepth),
                  " levels of inheritance."));
  } else if (isSubclass(*type->symbol, symbol)) {
    refuse(concat(symbol.name, " cannot inherit from itself."));
  } else {
    symbol.supertypes.push_back(type);
    symbol.lacksSupertype |= type->symbol->lacksSupertype;
  }
}

bool SymbolTable::inheritsTooDeeply(ClassSymbol& symbol, ClassSymbol& super) {
  if (super.isLibrary()) return false;
  if (awaitedSupertypes_ == kMaxInheritanceDepth) return true;
  ++awaitedSupertypes_;
  supertypesOf(super);
  --awaitedSupertypes_;
  if (super.inheritanceDepth == kMaxInheritanceDepth) return true;
  symbol.inheritanceDepth = std::max(symbol.inheritanceDepth, super.inheritanceDepth + 1);
  return false;
}

ClassSymbol* SymbolTable::superclassOf(ClassSymbol& symbol) {
  const Types& supertypes = supertypesOf(symbol);
  return supertypes.empty() ? nullptr : supertypes[0]->symbol;
}

bool SymbolTable::isSubclass(ClassSymbol& sub, const ClassSymbol& super) {
  if (&sub == &super) return true;
  if (!super.isInterface()) {
    ClassSymbol* superclass = superclassOf(sub);
    return superclass != nullptr && isSubclass(*superclass, super);
  }
  return std::ranges::any_of(supertypesOf(sub), [&](TypeRef type) { return isSubclass(*type->symbol, super); });
}

void SymbolTable::collectAncestors(ClassSymbol& symbol, std::vector<ClassSymbol*>& found) {
  const auto add = [&](ClassSymbol* ancestor) {
    if (!std::ranges::contains(found, ancestor)) found.push_back(ancestor);
  };
  const size_t first = found.size();
  for (ClassSymbol* ancestor = &symbol; ancestor != nullptr; ancestor = superclassOf(*ancestor)) add(ancestor);
  for (size_t i = first; i < found.size(); ++i) {
    for (const TypeRef super : supertypesOf(*found[i])) add(super->symbol);
  }
}

}  // namespace shufflelab::java
