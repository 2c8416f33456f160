#include "core/java/compiler/flow/checked_exceptions.h"

#include <algorithm>
#include <unordered_map>

#include "core/java/compiler/model/exception_types.h"
#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {
namespace {

using tree::Expr;
using tree::Stmt;

class ExceptionFlow {
 public:
  ExceptionFlow(SymbolTable& symbols, const FileSymbol& file)
      : symbols_(symbols), types_(symbols.types()), file_(file) {}

  void check(const MethodSymbol& method) {
    visit(*method.function->body);
    for (const auto& [type, span] : std::exchange(escaping_, {})) {
      if (!isUnhandled(symbols_, type, method.signature.thrown)) continue;
      const bool canDeclare = method.syntax != nullptr;
      symbols_.diagnostics().error(
          file_, span,
          concat("This may throw ", nameOf(type), ": catch it",
                 canDeclare ? concat(", or add it to the throws clause of ", method.syntax->name.text, "().")
                            : ", as it cannot be passed on from here."));
    }
  }

  Types escapingFrom(const Function& function) {
    visit(*function.body);
    Types types;
    for (const Thrown& thrown : std::exchange(escaping_, {})) types.push_back(thrown.type);
    return types;
  }

 private:
  struct Thrown {
    TypeRef type;
    Span span;
  };

  void raise(TypeRef type, Span span) {
    if (isCheckedException(symbols_, type)) escaping_.push_back({type, span});
  }

  void visit(const Expr& expr) {
    if (expr.is(Expr::Kind::Error)) escaping_.push_back({types_.error(), expr.span});  // It may throw anything.
    if (expr.dropped != nullptr) visit(*expr.dropped);
    for (const tree::Store& store : expr.stores) visit(*store.value);
    for (const Expr* operand : expr.operands) visit(*operand);
    if (expr.statement != nullptr) visit(*expr.statement);
    for (const TypeRef type : expr.thrown) raise(type, expr.span);
    if (expr.method != nullptr && expr.method->origin == MethodSymbol::Origin::InstanceInitializer)
      visit(*expr.method->function->body);
  }

  void visit(const Stmt& stmt) {
    if (stmt.kind == Stmt::Kind::Try) return visitTry(stmt);
    if (stmt.value != nullptr) visit(*stmt.value);
    for (const Stmt* inner : {stmt.body, stmt.otherwise}) {
      if (inner != nullptr) visit(*inner);
    }
    for (const Stmt* inner : stmt.statements) visit(*inner);
    for (const tree::Case& clause : stmt.cases) {
      for (const Stmt* inner : clause.body) visit(*inner);
    }
    if (stmt.kind != Stmt::Kind::Throw) return;
    const auto rethrown = stmt.value->is(Expr::Kind::Local) ? caught_.find(stmt.value->local) : caught_.end();
    for (const TypeRef type : rethrown != caught_.end() ? rethrown->second : Types{stmt.value->type})
      raise(type, stmt.span);
  }

  void visitTry(const Stmt& stmt) {
    std::vector<Thrown> earlier = std::exchange(escaping_, {});
    visit(*stmt.body);
    std::vector<Thrown> uncaught = std::exchange(escaping_, {});
    const std::vector<Thrown> all = uncaught;
    Types handled;
    for (const tree::Catch& clause : stmt.catches) {
      Types arriving;
      for (const TypeRef type : clause.types) {
        checkReachable(type, handled, all, clause.local->span);
        for (const Thrown& thrown : uncaught) {
          if (types_.isSubtype(thrown.type, type)) {
            arriving.push_back(thrown.type);
          } else if (types_.isSubtype(type, thrown.type)) {
            arriving.push_back(type);
          }
        }
        std::erase_if(uncaught, [&](const Thrown& thrown) {
          return !thrown.type->isError() && types_.isSubtype(thrown.type, type);
        });
        handled.push_back(type);
      }
      if (!clause.local->reassignedAt) caught_[clause.local] = std::move(arriving);
      visit(*clause.body);
    }
    if (stmt.otherwise == nullptr || stmt.otherwise->completes) {
      earlier.insert(earlier.end(), uncaught.begin(), uncaught.end());
      earlier.insert(earlier.end(), escaping_.begin(), escaping_.end());
    }
    escaping_ = std::move(earlier);
    if (stmt.otherwise != nullptr) visit(*stmt.otherwise);
  }

  void checkReachable(TypeRef type, const Types& handled, const std::vector<Thrown>& thrown, Span span) {
    const auto isRelated = [&](const Thrown& one) {
      return types_.isSubtype(one.type, type) || types_.isSubtype(type, one.type);
    };
    if (type->isError()) return;
    if (std::ranges::any_of(handled,
                            [&](TypeRef wider) { return !wider->isError() && types_.isSubtype(type, wider); })) {
      symbols_.diagnostics().error(file_, span, concat("An earlier catch already takes every ", nameOf(type), "."));
    } else if (isCheckedException(symbols_, type) &&
               !types_.isSubtype(symbols_.libraryClass("java.lang.Exception").raw, type) &&
               std::ranges::none_of(thrown, isRelated)) {
      symbols_.diagnostics().error(file_, span, concat("Nothing in this try throws ", nameOf(type), "."));
    }
  }

  SymbolTable& symbols_;
  TypeSystem& types_;
  const FileSymbol& file_;
  std::vector<Thrown> escaping_;
  std::unordered_map<const Local*, Types> caught_;  // What a catch's unchanged parameter can hold.
};

}  // namespace

Types findEscapingExceptions(SymbolTable& symbols, const Function& function) {
  return ExceptionFlow(symbols, *function.owner->file).escapingFrom(function);
}

void checkExceptions(SymbolTable& symbols, ClassSymbol& symbol) {
  ExceptionFlow flow(symbols, *symbol.file);
  if (symbol.staticInitializer != nullptr) flow.check(*symbol.staticInitializer);
  for (const MethodSymbol* method : symbol.methods) {
    // An anonymous class's initializers may throw anything.
    if (method->function != nullptr && method->superConstructor == nullptr) flow.check(*method);
  }
}

}  // namespace shufflelab::java
