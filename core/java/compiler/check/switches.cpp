// Switch statements and expressions.

#include <algorithm>

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/model/members.h"

namespace shufflelab::java {

using tree::Expr;
using tree::Stmt;

namespace {

bool isEnum(TypeRef type) { return type->symbol != nullptr && type->symbol->has(kEnum); }

}  // namespace

// Adds the label to the switch's last case.
void Checker::checkLabel(const ast::Expr& label, TypeRef selector, Stmt& node, CaseValues& used, const Scope& scope) {
  if (selector->isError()) return;
  Expr* value = nullptr;
  if (isEnum(selector)) {
    const auto* select = label.tryAs<ast::Select>();
    const auto* identifier = label.tryAs<ast::Identifier>();
    const ast::Name name = select != nullptr ? select->name : identifier != nullptr ? identifier->name : ast::Name{};
    FieldSymbol* constant = findField(symbols_, *selector->symbol, name.text, *scope.file);
    if (constant == nullptr || constant->ordinal < 0)
      return error(scope, label.span, concat("This is not a constant of the enum ", nameOf(selector), "."));
    symbols_.index().note(scope, {.span = name.span, .field = constant});
    value = build_.integer(constant->ordinal, label.span);
  } else {
    value = check(label, scope, selector);
    if (value->type->isError()) return;
    if (!value->is(Expr::Kind::Constant)) return error(scope, label.span, "A case needs a constant.");
  }
  const auto key = static_cast<int32_t>(value->constant.integer);
  if (!used.emplace(key, value->constant.text).second)
    return error(scope, label.span, "An earlier case has the same value.");
  if (node.local == nullptr) {
    node.cases.back().keys.push_back(key);
  } else {
    node.cases.back().tests.push_back(build_.call("java.lang.String", "equals", {types_.object()},
                                                  {build_.read(*node.local, label.span), value}, label.span));
  }
}

Stmt* Checker::checkSwitch(const ast::SwitchBody& syntax, Span span, const Scope& scope, Argument* yields) {
  Stmt& node =
      *build_.make(Stmt{.kind = Stmt::Kind::Switch, .span = span, .value = checkValue(*syntax.selector, scope)});
  TypeRef selector = types_.unboxed(types_.memberSite(node.value->type));
  const Scope* inner = &scope;
  if (isEnum(selector)) {
    node.value = callOn(node.value, "ordinal", scope);
  } else if (types_.isString(selector)) {
    node.local = &temporary(scope, selector, span);
    inner = &declare(temporary(scope, types_.primitive(ValueKind::Int), span), declare(*node.local, scope));
  } else if (selector->isIntegral() && !selector->is(ValueKind::Long)) {
    node.value = build_.convert(node.value, selector);
  } else if (!selector->isError()) {
    selector =
        fail(scope, syntax.selector->span,
             concat("A switch needs an int, a char, a String or an enum, and this is of type ", nameOf(selector), "."))
            ->type;
  }

  context_.targets.push_back({.node = &node, .yields = yields});
  bool fallsOut = true;
  CaseValues used;
  size_t labels = 0;
  for (const ast::Case& clause : syntax.cases) {
    if (clause.isDefault && std::ranges::any_of(node.cases, &tree::Case::isDefault))
      error(scope, clause.span, "This switch already has a default.");
    node.cases.push_back({.isDefault = clause.isDefault});
    for (const ast::Expr* label : clause.labels) checkLabel(*label, selector, node, used, *inner);
    labels += clause.labels.size();
    std::vector<Stmt*> body;
    checkStatements(clause.body, inner, span.end, body);
    fallsOut = std::ranges::all_of(body, &Stmt::completes);
    if (fallsOut && yields != nullptr && (clause.arrow || &clause == &syntax.cases.back())) {
      error(scope, clause.span, "This case must yield a value or throw.");
    } else if (fallsOut && clause.arrow) {
      node.isBroken = true;
      body.push_back(build_.leave(Stmt::Kind::Break, nullptr, clause.span, &node));
    }
    node.cases.back().body = std::move(body);
  }
  context_.targets.pop_back();

  const bool hasDefault = std::ranges::any_of(node.cases, &tree::Case::isDefault);
  node.completes = fallsOut || node.isBroken || !hasDefault;
  if (yields != nullptr && !hasDefault) {
    if (isEnum(selector) && labels > 0 && labels == selector->symbol->syntax->constants.size()) {
      node.cases.back().isDefault = true;
    } else if (!selector->isError()) {
      error(scope, {span.begin, syntax.selector->span.end},
            "A switch expression must cover every value: add a default.");
    }
  }
  return &node;
}

Argument* Checker::prepareSwitch(const ast::SwitchExpr& expr, const Scope& scope) {
  Argument* argument = typed(build_.make(Expr::Kind::Switch, types_.error(), expr.span), scope);
  argument->node->statement = checkSwitch(expr, expr.span, scope, argument);
  if (argument->branches.empty())
    return typed(fail(scope, expr.span, "This switch expression never gives a value."), scope);
  argument->kind = Argument::Kind::Branches;
  return argument;
}

Stmt* Checker::checkYield(const ast::Yield& stmt, const Scope& scope) {
  Argument* value = prepare(*stmt.value, scope);
  const auto& targets = context_.targets;
  const auto found =
      std::find_if(targets.rbegin(), targets.rend(), [](const Target& target) { return target.yields != nullptr; });
  if (found == targets.rend())
    return build_.evaluate(fail(scope, stmt.span, "yield must be inside a switch expression."));
  Stmt* node = build_.leave(Stmt::Kind::Yield, value->node, stmt.span, found->node);
  found->yields->branches.push_back({value, &node->value});
  return node;
}

}  // namespace shufflelab::java
