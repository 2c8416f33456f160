#pragma once

#include <string_view>
#include <vector>

#include "core/java/compiler/model/symbol_table.h"
#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {

// Makes tree nodes and conversions that the caller has already found legal. It folds constants as it goes.
class TreeBuilder {
 public:
  using Expr = tree::Expr;
  using Stmt = tree::Stmt;

  explicit TreeBuilder(SymbolTable& symbols) : symbols_(symbols), types_(symbols.types()) {}

  Expr* make(Expr expr) { return symbols_.arena().make<Expr>(std::move(expr)); }
  Expr* make(Expr::Kind kind, TypeRef type, Span span, std::vector<Expr*> operands = {});
  Expr* error(Span span) { return make(Expr::Kind::Error, types_.error(), span); }
  Expr* null(Span span) { return make(Expr::Kind::Null, types_.null(), span); }
  Expr* constant(TypeRef type, Constant value, Span span);
  Expr* integer(int64_t value, Span span, ValueKind kind = ValueKind::Int);
  Expr* text(std::string_view utf8, Span span);
  Expr* classLiteral(TypeRef subject, Span span);
  Expr* read(Local& local, Span span);
  // `receiver` may be null for a static field.
  Expr* read(FieldSymbol& field, Expr* receiver, Span span);
  Expr* assign(Expr* target, Expr* value);
  // The operands, which start with the receiver if there is one, are converted to the erased parameter types.
  Expr* call(MethodSymbol& method, std::vector<Expr*> operands, Span span);
  // The same for the method of a library class that takes exactly these erased parameters.
  Expr* call(std::string_view owner, std::string_view name, const Types& parameters, std::vector<Expr*> operands,
             Span span);
  // Both operands have the operation's type already, but for a shift's distance.
  Expr* binary(ast::BinaryOp op, Expr* left, Expr* right, Span span);
  Expr* concatenate(Expr* left, Expr* right, Span span);

  // Gives a value that the VM knows only by its erasure the more exact `type`.
  Expr* reify(Expr* value, TypeRef type);
  // Widens, narrows, boxes or unboxes, and casts a reference where its erasure does not fit.
  Expr* convert(Expr* value, TypeRef to);

  Stmt* make(Stmt stmt) { return symbols_.arena().make<Stmt>(std::move(stmt)); }
  Stmt* block(std::vector<Stmt*> statements, Span span);
  Stmt* evaluate(Expr* value);
  Stmt* declare(Local& local, Expr* value);
  Stmt* branch(Expr* condition, Stmt* then, Stmt* otherwise);
  // A Return, Throw, Break, Continue or Yield.
  Stmt* leave(Stmt::Kind kind, Expr* value, Span span, Stmt* target = nullptr);
  Stmt* guard(Stmt* body, std::vector<tree::Catch> catches, Stmt* finally);

 private:
  Expr* convertReference(Expr* value, TypeRef to);
  Expr* concatenable(Expr* value);

  SymbolTable& symbols_;
  TypeSystem& types_;
};

}  // namespace shufflelab::java
