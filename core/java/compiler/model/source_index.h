#pragma once

// What the checker learnt about each place in users' code, kept for the outline and the editor.

#include <vector>

#include "core/java/compiler/model/symbols.h"

namespace shufflelab::java {

namespace tree {
struct Expr;
}

struct SourceIndex {
  // A name and what it refers to. Exactly one pointer is set.
  struct Reference {
    Span span;
    ClassSymbol* type = nullptr;
    FieldSymbol* field = nullptr;
    MethodSymbol* method = nullptr;
    Local* local = nullptr;
  };
  struct Call {
    const Scope* scope = nullptr;
    MethodSymbol* method = nullptr;
    const ast::Expr* syntax = nullptr;
    const ast::Stmt* statement = nullptr;      // Null in a field's initializer.
    std::vector<const tree::Expr*> arguments;  // Before conversion; null for a lambda.
  };
  // What stands before a dot: a value, a type or a package.
  struct Qualifier {
    uint32_t end = 0;
    const Scope* scope = nullptr;
    TypeRef type = nullptr;
    bool isValue = false;
  };
  // `scope` holds from `span.begin` to `span.end`, unless a region inside says otherwise.
  struct Region {
    Span span;
    const Scope* scope = nullptr;
  };

  void note(const Scope& scope, const Reference& reference) {
    if (!scope.file->isLibrary) references.emplace_back(scope.file, reference);
  }
  void note(const Scope& scope, Span span) {
    if (!scope.file->isLibrary) regions.push_back({span, &scope});
  }

  std::vector<std::pair<const FileSymbol*, Reference>> references;
  std::vector<Call> calls;
  std::vector<Qualifier> qualifiers;
  std::vector<Region> regions;
};

}  // namespace shufflelab::java
