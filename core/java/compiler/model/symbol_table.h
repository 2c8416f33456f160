#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/common/arena.h"
#include "core/java/compiler/library.h"
#include "core/java/compiler/model/diagnostics.h"
#include "core/java/compiler/model/source_index.h"
#include "core/java/compiler/model/symbols.h"
#include "core/java/compiler/model/type_system.h"

namespace shufflelab::java {

// The classes of one compilation, users' and the library's. A library class is entered when something first names it.
class SymbolTable {
 public:
  explicit SymbolTable(Library& library) : library_(library), types_(arena_, *this) {}

  Arena& arena() { return arena_; }
  Library& library() { return library_; }
  TypeSystem& types() { return types_; }
  Diagnostics& diagnostics() { return diagnostics_; }
  SourceIndex& index() { return index_; }

  // symbol_table.cpp: classes
  void enterUserFile(const ast::Unit& unit);
  [[nodiscard]] const std::vector<FileSymbol*>& userFiles() const { return userFiles_; }
  // Null if there is none.
  [[nodiscard]] FileSymbol* findUserFile(std::string_view path) const;
  // Top-level and member classes, in source order.
  [[nodiscard]] const std::vector<ClassSymbol*>& userClasses() const { return userClasses_; }
  ClassSymbol& enterLocalClass(const ast::Class& syntax, const Scope& scope);
  ClassSymbol& enterLambdaClass(TypeRef functionalInterface, const Scope& scope, Span span);
  ClassSymbol* findLibraryClass(std::string_view qualifiedName);
  ClassSymbol& libraryClass(std::string_view qualifiedName);
  // Users' code sees its own classes before the library's public ones; the library sees only itself.
  ClassSymbol* findTopLevel(std::string_view qualifiedName, const FileSymbol& from);
  ClassSymbol* findByBinaryName(std::string_view name);
  [[nodiscard]] bool hasPackage(std::string_view package) const;
  const Types& supertypesOf(ClassSymbol& symbol);
  ClassSymbol* superclassOf(ClassSymbol& symbol);
  bool isSubclass(ClassSymbol& sub, const ClassSymbol& super);
  // Adds the class and all its supertypes that are not there yet, superclasses before interfaces.
  void collectAncestors(ClassSymbol& symbol, std::vector<ClassSymbol*>& found);
  // A new link inside `parent` that adds nothing yet.
  Scope& extend(const Scope& parent);
  Types declareTypeParameters(const std::vector<ast::TypeParameter>& parameters, const Scope& scope);

  // member_entry.cpp: what a class declares, and what the language declares for it
  const std::vector<FieldSymbol*>& fieldsOf(ClassSymbol& symbol);
  const std::vector<MethodSymbol*>& methodsOf(ClassSymbol& symbol);
  std::span<FieldSymbol* const> fieldsNamed(ClassSymbol& symbol, std::string_view name);
  std::span<MethodSymbol* const> methodsNamed(ClassSymbol& symbol, std::string_view name);
  FieldSymbol& addHiddenField(ClassSymbol& owner, std::string_view name, TypeRef type);
  MethodSymbol& addMethod(ClassSymbol& owner, std::string_view name, Modifiers modifiers, MethodSymbol::Origin origin,
                          Signature signature);
  TypeRef typeOf(FieldSymbol& field);
  const Signature& signatureOf(MethodSymbol& method);

  // type_names.cpp: from names to types. Those that return a type report their errors.
  TypeRef resolve(const ast::Type& syntax, const Scope& scope);
  TypeRef applyArguments(TypeRef named, const ast::Type& syntax, const Scope& scope);
  // Null, and no error, if the name is not a type's.
  TypeRef findType(const ast::Name& name, const Scope& scope);
  TypeRef findMemberType(TypeRef owner, const ast::Name& name, const Scope& scope);
  ClassSymbol* findMemberClass(ClassSymbol& owner, std::string_view name, const FileSymbol& from);
  // The class that the first `length` parts of the import's path name; null if they name none.
  ClassSymbol* findImported(const ast::Import& import, size_t length, const FileSymbol& from);
  // `owner` declares the member; `site`, if given, is the class through which an instance member is reached.
  bool isAccessible(Modifiers modifiers, ClassSymbol& owner, const Scope& from, ClassSymbol* site = nullptr);
  // Reports the type arguments in users' code that are outside their bounds; call it once supertypes are known.
  void checkTypeArguments();

 private:
  struct WrittenType {
    TypeRef type;
    const ast::Type* syntax;
    const FileSymbol* file;
  };

  ClassSymbol& enterClass(const ast::Class& syntax, const Scope& scope, std::string binaryName, bool isLocal);
  void addSupertype(ClassSymbol& symbol, const ast::Type& syntax, bool asInterface);
  bool inheritsTooDeeply(ClassSymbol& symbol, ClassSymbol& super);
  void enterMembers(ClassSymbol& symbol);
  FieldSymbol& addField(FieldSymbol field);
  void enterField(ClassSymbol& owner, const ast::Variable& syntax, Modifiers implied);
  void enterMethod(ClassSymbol& owner, const ast::Method& syntax);
  void enterRecordMembers(ClassSymbol& record);
  TypeRef resolveName(const ast::Type& syntax, const Scope& scope, std::string* package);
  ClassSymbol* findVisibleClass(const ast::Name& name, FileSymbol& file);

  Arena arena_;
  Library& library_;
  Diagnostics diagnostics_;
  SourceIndex index_;
  TypeSystem types_;
  std::vector<FileSymbol*> userFiles_;
  std::vector<ClassSymbol*> userClasses_;
  std::map<std::string, ClassSymbol*, std::less<>> userByBinaryName_;
  std::map<std::string, ClassSymbol*, std::less<>> libraryByName_;
  std::vector<WrittenType> uncheckedArguments_;
  int awaitedSupertypes_ = 0;  // Calls of inheritsTooDeeply that are under way.
};

// The first `length` parts of the import's path, dotted.
std::string pathOf(const ast::Import& import, size_t length);

}  // namespace shufflelab::java
