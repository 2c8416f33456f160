// Methods, constructors and initializers as wholes.

#include <algorithm>

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/check/declarations.h"
#include "core/java/syntax/parser.h"

namespace shufflelab::java {

using tree::Expr;
using tree::Stmt;
using Origin = MethodSymbol::Origin;

namespace {

// A constant's value is worked out by recursion through those that it names.
constexpr int kMaxConstantDepth = 200;

// Whether the syntax allows a constant expression; its names may still turn out not to be constants.
bool looksConstant(const ast::Expr* expr) {
  while (const auto* binary = expr->tryAs<ast::Binary>()) {
    if (!looksConstant(binary->right)) return false;
    expr = binary->left;
  }
  switch (expr->kind) {
    case ast::ExprKind::Literal:
    case ast::ExprKind::Identifier: return true;
    case ast::ExprKind::Select: return looksConstant(expr->as<ast::Select>().target);
    case ast::ExprKind::Parenthesized: return looksConstant(expr->as<ast::Parenthesized>().inner);
    case ast::ExprKind::Unary: return looksConstant(expr->as<ast::Unary>().operand);
    case ast::ExprKind::Cast: return looksConstant(expr->as<ast::Cast>().operand);
    case ast::ExprKind::Conditional: {
      const auto& choice = expr->as<ast::Conditional>();
      return looksConstant(choice.condition) && looksConstant(choice.whenTrue) && looksConstant(choice.whenFalse);
    }
    default: return false;
  }
}

// The constructors of Object, Enum and Record do nothing, and are never called.
bool hasNoConstructor(const ClassSymbol& symbol) {
  const std::string& name = symbol.binaryName;
  return symbol.isLibrary() && (name == "java.lang.Object" || name == "java.lang.Enum" || name == "java.lang.Record");
}

}  // namespace

void Checker::checkClass(ClassSymbol& symbol) {
  checkedClasses_.push_back(&symbol);
  checkDeclaration(symbols_, symbol);
  for (MethodSymbol* initializer : {symbol.staticInitializer, symbol.instanceInitializer}) {
    if (initializer != nullptr) functionOf(*initializer);
  }
  for (MethodSymbol* method : symbols_.methodsOf(symbol)) {
    if (method->syntax == nullptr || method->syntax->hasBody) functionOf(*method);
  }
}

void Checker::checkLocalClass(ClassSymbol& symbol) {
  checkClass(symbol);
  for (ClassSymbol* member : symbol.classes) checkLocalClass(*member);
  symbol.capturesKnown = true;
}

const Scope& Checker::beginFunction(MethodSymbol& method, const Scope& around) {
  Scope& scope = symbols_.extend(around);
  scope.function = method.function = symbols_.arena().make<Function>(&method, around.owner);
  scope.nextSlot = 0;
  if (method.has(kStatic)) return scope;
  const bool isLambda = method.origin == Origin::Lambda;
  Local& self = newLocal(scope, {isLambda ? "" : "this", method.span}, method.owner->type);
  self.isFinal = true;
  scope.function->parameters.push_back(&self);
  return isLambda ? scope : declare(self, scope);
}

Function& Checker::functionOf(MethodSymbol& method) {
  if (method.function != nullptr) return *method.function;
  const Signature& signature = symbols_.signatureOf(method);
  const Scope* scope = &beginFunction(method, *method.scope);
  Function& function = *method.function;
  const auto* written = method.syntax == nullptr ? nullptr
                        : method.syntax->compact ? &method.owner->syntax->components
                                                 : &method.syntax->parameters;
  for (size_t i = 0; i < method.arity; ++i) {
    Local& parameter = newLocal(*scope, written != nullptr ? (*written)[i]->name : ast::Name{{}, method.span},
                                signature.parameters[i]);
    parameter.isFinal = written != nullptr && ((*written)[i]->modifiers.flags & kFinal) != 0;
    function.parameters.push_back(&parameter);
    scope = &declare(parameter, *scope);
  }
  const bool isInitializer = method.origin == Origin::StaticInitializer || method.origin == Origin::InstanceInitializer;
  const Context outer =
      std::exchange(context_, {.result = isInitializer ? nullptr : signature.result, .inInitializer = isInitializer});
  function.body = isInitializer            ? checkInitializers(*method.owner, method.has(kStatic), *scope)
                  : method.isConstructor() ? checkConstructor(method, *scope)
                  : method.has(kNative)    ? forwardToNative(method)
                  : written != nullptr     ? checkMethodBody(method, *scope)
                                           : implicitBody(method, *scope);
  context_ = outer;
  return function;
}

Stmt* Checker::checkMethodBody(MethodSymbol& method, const Scope& scope) {
  const ast::Block& block = *bodyOf(*scope.file->unit, *method.syntax);
  Stmt* body = checkBlock(block, scope);
  if (body->completes && !context_.result->is(ValueKind::Void)) {
    error(scope, {block.span.end - 1, block.span.end},
          concat(method.name, "() can end here without returning a value of type ", nameOf(context_.result), "."));
  }
  if (!method.has(kSynchronized) || scope.file->isLibrary) return body;
  Expr* lock = method.has(kStatic) ? build_.classLiteral(method.owner->raw, method.span)
                                   : instanceOf(*method.owner, scope, method.span);
  return synchronize(lock, body, scope);
}

Stmt* Checker::checkConstructor(MethodSymbol& constructor, const Scope& scope) {
  const Span span = constructor.span;
  const ast::Block* block = constructor.syntax != nullptr ? bodyOf(*scope.file->unit, *constructor.syntax) : nullptr;
  ast::Stmts rest = block != nullptr ? block->statements : ast::Stmts{};
  ast::ConstructorCall first;
  first.isSuper = true;
  first.span = span;
  if (!rest.empty() && rest[0]->kind == ast::StmtKind::ConstructorCall) {
    first = rest[0]->as<ast::ConstructorCall>();
    rest.erase(rest.begin());
  }

  std::vector<Stmt*> statements;
  if (constructor.superConstructor == nullptr) {
    statements.push_back(checkConstructorCall(first, scope));
  } else if (constructor.superConstructor->isConstructor() && !hasNoConstructor(*constructor.superConstructor->owner)) {
    std::vector<Expr*> operands;
    operands.reserve(scope.function->parameters.size());
    for (Local* parameter : scope.function->parameters) operands.push_back(build_.read(*parameter, span));
    statements.push_back(build_.evaluate(build_.call(*constructor.superConstructor, std::move(operands), span)));
  }
  if (MethodSymbol* initializer = constructor.owner->instanceInitializer; initializer != nullptr && first.isSuper) {
    statements.push_back(
        build_.evaluate(build_.call(*initializer, {instanceOf(*constructor.owner, scope, span)}, span)));
  }
  if (block != nullptr) {
    symbols_.index().note(scope, block->span);
    const Scope* inner = &scope;
    checkStatements(rest, inner, block->span.end, statements);
  }
  if (constructor.origin == Origin::RecordConstructor || (block != nullptr && constructor.syntax->compact)) {
    for (Stmt* store : storeComponents(scope)) statements.push_back(store);
  }
  return build_.block(std::move(statements), block != nullptr ? block->span : span);
}

Stmt* Checker::checkConstructorCall(const ast::ConstructorCall& syntax, const Scope& scope) {
  ClassSymbol& owner = *scope.owner;
  const Types& supertypes = symbols_.supertypesOf(owner);
  const bool isNeedless = supertypes.empty() || (hasNoConstructor(*supertypes[0]->symbol) && syntax.arguments.empty());
  if (syntax.isSuper && (isNeedless || owner.lacksSupertype)) return build_.block({}, syntax.span);
  const TypeRef type = syntax.isSuper ? supertypes[0] : owner.type;
  context_.beforeSuper = true;
  Expr* outer = syntax.outer != nullptr ? checkValue(*syntax.outer, scope) : nullptr;
  Invocation call = constructorCall(type, prepare(syntax.arguments, scope), syntax.span);
  call.throughSuper = true;
  Expr* node = build_.error(syntax.span);
  if (const std::optional<Candidate> chosen = choose(call, scope); chosen && chosen->method->isConstructor()) {
    node = build_.make({.kind = Expr::Kind::Call,
                        .span = syntax.span,
                        .operands = {instanceOf(owner, scope, syntax.span)},
                        .method = chosen->method});
    if (syntax.isSuper) addHiddenStores(*node, *type->symbol, outer, scope);
    finish(*apply(*chosen, call.arguments, node, scope));
    MethodSymbol* caller = scope.function->method;
    const MethodSymbol* link = chosen->method;
    while (link != nullptr && link != caller) link = link->delegate;
    if (link != nullptr) {
      error(scope, syntax.span, "This constructor would end up calling itself.");
    } else if (!syntax.isSuper) {
      caller->delegate = chosen->method;
    }
  }
  context_.beforeSuper = false;
  return build_.evaluate(node);
}

Stmt* Checker::checkInitializers(ClassSymbol& owner, bool isStatic, const Scope& scope) {
  std::vector<Stmt*> statements;
  for (size_t i = 0; isStatic && i < owner.fields.size(); ++i) {
    if (owner.fields[i]->ordinal >= 0) statements.push_back(initializeEnumConstant(*owner.fields[i], scope));
  }
  for (const ast::FieldOrBlock& member : owner.syntax->fieldsAndBlocks) {
    if (member.block != nullptr) {
      if (member.staticBlock != isStatic) continue;
      statements.push_back(checkBlock(*member.block, scope));
      if (!statements.back()->completes) error(scope, member.block->span, "An initializer must be able to finish.");
      continue;
    }
    FieldSymbol& field =
        **std::ranges::find(symbols_.fieldsNamed(owner, member.field->name.text), member.field, &FieldSymbol::syntax);
    if (field.has(kStatic) != isStatic || member.field->initializer == nullptr) continue;
    symbols_.index().note(scope, member.field->initializer->span);
    Expr* target = build_.read(field, isStatic ? nullptr : instanceOf(owner, scope, field.span), field.span);
    Expr* value = check(*member.field->initializer, scope, target->type);
    statements.push_back(build_.evaluate(build_.make(Expr::Kind::Assign, target->type, field.span, {target, value})));
  }
  return build_.block(std::move(statements), owner.span);
}

std::optional<Constant> Checker::constantOf(FieldSymbol& field) {
  if (field.constantKnown) return field.constant;
  field.constantKnown = true;
  const ast::Expr* initializer = field.has(kFinal) && field.syntax != nullptr ? field.syntax->initializer : nullptr;
  if (initializer == nullptr || !looksConstant(initializer)) return std::nullopt;
  const TypeRef type = symbols_.typeOf(field);
  if (!type->isPrimitive() && !types_.isString(type)) return std::nullopt;
  if (constantDepth_ >= kMaxConstantDepth && !field.owner->isLibrary()) {
    symbols_.diagnostics().error(
        *field.owner->file, field.span,
        concat("ShuffleLab does not support a chain of more than ", std::to_string(kMaxConstantDepth), " constants."));
    return std::nullopt;
  }
  MethodSymbol& scratch =
      symbols_.addMethod(*field.owner, field.name, field.modifiers & kStatic, Origin::InstanceInitializer, {});
  const Context outer = std::exchange(context_, {});
  ++constantDepth_;
  const Expr& value = *check(*initializer, beginFunction(scratch, *scratch.scope), type);
  --constantDepth_;
  context_ = outer;
  if (value.is(Expr::Kind::Constant)) field.constant = value.constant;
  return field.constant;
}

}  // namespace shufflelab::java
