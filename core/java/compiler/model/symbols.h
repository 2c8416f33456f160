#pragma once

// What names refer to. Everything here lives in the compilation's arena. A class's supertypes and members, and a
// member's types, are filled in on first use: read them through SymbolTable.

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/java/common/modifiers.h"
#include "core/java/compiler/model/name_index.h"
#include "core/java/compiler/model/type.h"
#include "core/java/syntax/ast.h"

namespace shufflelab::java {

struct Class;
struct Method;
struct Function;
struct Local;

struct FileSymbol {
  const ast::Unit* unit = nullptr;
  bool isLibrary = false;
  std::unordered_map<std::string_view, ClassSymbol*> visibleClasses;  // A cache, by simple name.
};

// One link of an immutable chain from a place in the source out to its file. A link adds at most one of a class's
// members, type parameters, a local variable and a local class.
struct Scope {
  const Scope* parent = nullptr;
  FileSymbol* file = nullptr;
  ClassSymbol* owner = nullptr;
  Function* function = nullptr;
  int nextSlot = 0;  // As javac numbers local variables; Java's messages name them by it.

  ClassSymbol* members = nullptr;
  const Types* typeParameters = nullptr;
  Local* local = nullptr;
  ClassSymbol* localClass = nullptr;
  bool isStatic = false;  // Instances, locals and type parameters further out cannot be reached.
};

// The value of a constant expression; its type says which member holds it.
struct Constant {
  int64_t integer = 0;
  double real = 0;
  std::u16string text;
};

struct FieldSymbol {
  ClassSymbol* owner = nullptr;
  std::string_view name;
  Span span;
  Modifiers modifiers = 0;
  const ast::Variable* syntax = nullptr;
  size_t index = 0;  // Among its owner's fields.
  int ordinal = -1;  // Of an enum constant.
  TypeRef type = nullptr;
  bool constantKnown = false;
  std::optional<Constant> constant;

  [[nodiscard]] bool has(Modifiers flags) const { return (modifiers & flags) != 0; }
};

struct Signature {
  Types typeParameters;
  Types parameters;
  TypeRef result = nullptr;
  Types thrown;
};

inline constexpr std::string_view kConstructorName = "<init>";

struct MethodSymbol {
  // Where the body comes from.
  enum class Origin : uint8_t {
    Source,
    DefaultConstructor,
    AnonymousConstructor,
    InstanceInitializer,
    StaticInitializer,
    EnumValues,
    EnumValueOf,
    RecordConstructor,
    RecordAccessor,
    RecordToString,
    RecordHashCode,
    RecordEquals,
    Lambda,
  };

  ClassSymbol* owner = nullptr;
  std::string_view name;
  Span span;
  Modifiers modifiers = 0;
  Origin origin = Origin::Source;
  size_t arity = 0;
  const ast::Method* syntax = nullptr;
  const Scope* scope = nullptr;
  Signature signature;
  MethodSymbol* superConstructor = nullptr;  // Of an anonymous class's constructor.
  MethodSymbol* delegate = nullptr;          // What a constructor calls as this(...).
  Function* function = nullptr;              // Once checked.
  Method* runtime = nullptr;
  Method* bridge = nullptr;  // The same code, after casts of its arguments.

  [[nodiscard]] bool has(Modifiers flags) const { return (modifiers & flags) != 0; }
  [[nodiscard]] bool isConstructor() const { return name == kConstructorName; }
  [[nodiscard]] bool accepts(size_t count) const { return count == arity || (has(kVarargs) && count + 1 >= arity); }
};

struct ClassSymbol {
  // A local variable of the function around a local class, and the field that holds its copy.
  struct Capture {
    Local* local;
    FieldSymbol* field;
  };

  std::string_view name;  // Empty for an anonymous class or a lambda.
  std::string qualifiedName;
  std::string binaryName;
  Span span;
  Modifiers modifiers = 0;
  const ast::Class* syntax = nullptr;  // Null for a lambda.
  FileSymbol* file = nullptr;
  ClassSymbol* enclosing = nullptr;
  bool isLocal = false;
  const Scope* headerScope = nullptr;
  const Scope* bodyScope = nullptr;

  Types typeParameters;
  TypeRef type = nullptr;  // The type of `this`.
  TypeRef raw = nullptr;
  bool supertypesKnown = false;
  int inheritanceDepth = 0;     // Not counting the library's classes.
  Types supertypes;             // The superclass first; that is Object for an interface.
  bool lacksSupertype = false;  // One was in error, so a missing member is no news.

  std::vector<ClassSymbol*> classes;
  bool membersKnown = false;
  std::vector<FieldSymbol*> fields;
  std::vector<MethodSymbol*> methods;
  NameIndex<ClassSymbol> classesByName;
  NameIndex<FieldSymbol> fieldsByName;
  NameIndex<MethodSymbol> methodsByName;
  MethodSymbol* instanceInitializer = nullptr;
  MethodSymbol* staticInitializer = nullptr;
  std::unordered_map<std::string_view, std::vector<MethodSymbol*>> visibleMethods;  // A cache, inherited ones included.
  std::optional<MethodSymbol*> functionalMethod;                                    // A cache.

  // Whoever makes an instance sets these fields before its constructor runs.
  FieldSymbol* outerField = nullptr;
  std::vector<Capture> captures;
  bool capturesKnown = false;

  std::unordered_map<std::string_view, int> localClassCounts;  // For their binary names.
  Class* runtime = nullptr;

  [[nodiscard]] bool has(Modifiers flags) const { return (modifiers & flags) != 0; }
  [[nodiscard]] bool isInterface() const { return has(kInterface); }
  [[nodiscard]] bool isLibrary() const { return file->isLibrary; }
  [[nodiscard]] bool isLambda() const { return syntax == nullptr; }
  [[nodiscard]] bool isGeneric() const { return type != raw; }
  [[nodiscard]] const ClassSymbol& topLevel() const { return enclosing != nullptr ? enclosing->topLevel() : *this; }
};

inline bool inSamePackage(const FileSymbol& a, const FileSymbol& b) {
  return a.isLibrary == b.isLibrary && a.unit->package == b.unit->package;
}

inline bool isRaw(TypeRef type) {
  return type->is(Type::Kind::Class) && type->symbol->isGeneric() && !type->isParameterized();
}

}  // namespace shufflelab::java
