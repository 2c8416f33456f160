// Lambdas and method references. Each becomes a class with one method and a field for each variable that it captures.

#include <algorithm>

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/check/lambda_shape.h"
#include "core/java/compiler/check/overloads.h"
#include "core/java/compiler/flow/checked_exceptions.h"
#include "core/java/compiler/model/exception_types.h"
#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/unknown_names.h"

namespace shufflelab::java {

using tree::Stmt;

Argument* Checker::prepareReference(const ast::MethodReference& reference, const Scope& scope) {
  Argument* argument = typed(build_.error(reference.span), scope);
  argument->syntax = &reference;
  argument->qualifier = qualify(*reference.target, scope);
  const TypeRef site = argument->qualifier.type = types_.memberSite(argument->qualifier.type);
  if (site->isError()) return argument;
  if (reference.name.text == "new") {
    if (!site->is(Type::Kind::Array) && !isInstantiable(site, reference.span, scope)) return argument;
  } else if (site->isPrimitive() || methodsReferredTo(symbols_, *argument).empty()) {
    reportUnknownMember(symbols_, scope, site, reference.name, "method");
    return argument;
  }
  argument->kind = Argument::Kind::Reference;
  return argument;
}

// A lambda with declared parameter types, or a reference to a method without overloads, says what its arguments must
// be.
void Checker::constrainParameters(const Argument& function, TypeRef target) {
  const std::optional<Signature> wanted =
      TypeSystem::isProper(target) ? std::nullopt : functionTypeOf(symbols_, target);
  if (!wanted) return;
  Types declared;
  if (const auto* lambda = function.syntax->tryAs<ast::Lambda>()) {
    for (const ast::Variable* parameter : lambda->parameters) {
      if (parameter->type != nullptr && !isVar(parameter->type))
        declared.push_back(symbols_.resolve(*parameter->type, *function.scope));
    }
  } else if (const auto methods = methodsReferredTo(symbols_, function);
             methods.size() == 1 && !methods[0]->has(kVarargs)) {
    const Signature signature = signatureIn(symbols_, function.qualifier.type, *methods[0]);
    if (!signature.typeParameters.empty()) return;
    if (function.qualifier.value == nullptr && !methods[0]->has(kStatic) && !methods[0]->isConstructor())
      declared = {function.qualifier.type};
    declared.insert(declared.end(), signature.parameters.begin(), signature.parameters.end());
  }
  for (size_t i = 0; declared.size() == wanted->parameters.size() && i < declared.size(); ++i) {
    const TypeRef parameter = settled(wanted->parameters[i]);
    const bool isFree =
        parameter->is(Type::Kind::Inference) && unboxedBoundOf(types_, *parameter->inference) == nullptr;
    if (TypeSystem::isProper(parameter) || (declared[i]->isPrimitive() && !isFree)) continue;
    const size_t before = types_.mark();
    if (!types_.isSubtypeUnchecked(parameter, types_.boxed(declared[i]))) types_.rollBack(before);
  }
}

const Scope& Checker::beginLambda(Argument& function, TypeRef target, Signature signature) {
  const Scope& around = *function.scope;
  ClassSymbol& symbol = symbols_.enterLambdaClass(target, around, function.span);
  checkedClasses_.push_back(&symbol);
  symbols_.addHiddenField(symbol, "instance", symbol.raw).modifiers |= kStatic;
  std::string_view host = around.function->method->name;
  host = host == kConstructorName ? "new" : host == "<clinit>" ? "static" : host;
  const std::string& name = *symbols_.arena().make<std::string>(
      around.function->enclosing != nullptr
          ? std::string(host)
          : concat("lambda$", host, "$", std::to_string(around.owner->localClassCounts["->"] - 1)));
  MethodSymbol& method =
      symbols_.addMethod(symbol, name, kPublic | kSynthetic, MethodSymbol::Origin::Lambda, std::move(signature));
  *function.node = {.kind = Expr::Kind::New, .type = symbol.raw, .span = function.span, .subject = symbol.raw};
  const Scope& scope = beginFunction(method, around);
  scope.function->enclosing = &around;
  scope.function->creation = function.node;
  return scope;
}

void Checker::checkFunction(Argument& function, TypeRef target, Problem& problem) {
  const Scope& around = *function.scope;
  if (settled(target)->is(Type::Kind::Inference)) types_.solveAllIn(target);
  target = types_.solved(target);
  if (target->is(Type::Kind::Variable) && target->variable->lower != nullptr) target = target->variable->lower;
  std::optional<Signature> signature = functionTypeOf(symbols_, target);
  const auto* lambda = function.syntax->tryAs<ast::Lambda>();
  if (target->isError()) return;
  if (!signature)
    return error(around, function.span,
                 concat("A function cannot be a ", nameOf(target), ", which is not a functional interface."));
  if (lambda != nullptr && lambda->parameters.size() != signature->parameters.size()) {
    return error(around, function.span,
                 concat("A lambda for ", nameOf(target), " takes (", namesOf(signature->parameters), ")."));
  }
  for (size_t i = 0; i < signature->parameters.size(); ++i) {
    TypeRef& parameter = signature->parameters[i];
    if (!types_.solveAllIn(parameter)) error(around, function.span, "No parameter types fit this function.");
    parameter = types_.solved(parameter);
    const ast::Type* written = lambda != nullptr ? lambda->parameters[i]->type : nullptr;
    if (written == nullptr || isVar(written)) continue;
    const TypeRef declared = symbols_.resolve(*written, around);
    if (declared->isPrimitive() ? declared != parameter : !types_.isSubtype(parameter, declared)) {
      error(around, written->span, concat("This parameter must be of type ", nameOf(parameter), "."));
    }
    parameter = declared;
  }

  const Function& body = defineLambda(function, target, *signature, {.result = signature->result, .problem = &problem});
  // An exception type that is still to be inferred must cover what the body throws.
  const auto open = std::ranges::find_if_not(signature->thrown, TypeSystem::isProper);
  if (open == signature->thrown.end()) return;
  for (const TypeRef thrown : findEscapingExceptions(symbols_, body)) {
    if (isUnhandled(symbols_, thrown, Types(signature->thrown.begin(), open))) types_.isSubtype(thrown, *open);
  }
}

Function& Checker::defineLambda(Argument& function, TypeRef target, const Signature& signature, Context context) {
  const auto* lambda = function.syntax->tryAs<ast::Lambda>();
  const Scope* scope = &beginLambda(function, target, signature);
  Function& body = *scope->function;
  for (size_t i = 0; i < signature.parameters.size(); ++i) {
    Local& parameter = newLocal(*scope, lambda != nullptr ? lambda->parameters[i]->name : ast::Name{{}, function.span},
                                signature.parameters[i]);
    body.parameters.push_back(&parameter);
    scope = &declare(parameter, *scope);
  }
  symbols_.index().note(*scope, function.span);
  context.statement = context_.statement;
  const Context outer = std::exchange(context_, std::move(context));
  body.body =
      lambda != nullptr ? checkLambdaBody(*lambda, *scope) : returnOf(*callReferred(function, *scope), function.span);
  context_ = outer;
  return body;
}

void Checker::findResults(Argument& function) {
  const auto* lambda = function.syntax->tryAs<ast::Lambda>();
  if (lambda == nullptr) {
    const auto methods = methodsReferredTo(symbols_, function);
    if (methods.size() != 1 || methods[0]->isConstructor()) return;
    const Signature signature = signatureIn(symbols_, function.qualifier.type, *methods[0]);
    if (signature.typeParameters.empty() && !isRaw(function.qualifier.type)) function.results = {signature.result};
    return;
  }
  Signature signature{.result = types_.error()};
  for (const ast::Variable* parameter : lambda->parameters) {
    if (parameter->type == nullptr || isVar(parameter->type)) return;
    signature.parameters.push_back(symbols_.resolve(*parameter->type, *function.scope));
  }
  // A trial's classes and calls are thrown away.
  Argument trial = function;
  trial.node = build_.error(function.span);
  const size_t classes = checkedClasses_.size();
  const size_t calls = symbols_.index().calls.size();
  defineLambda(trial, types_.object(), signature, {.result = signature.result, .results = &function.results});
  checkedClasses_.resize(classes);
  symbols_.index().calls.resize(calls);
}

Stmt* Checker::checkLambdaBody(const ast::Lambda& lambda, const Scope& scope) {
  const bool isVoid = context_.result->is(ValueKind::Void);
  if (lambda.expression != nullptr) {
    if (isVoid && !shapeOf(lambda).fitsVoid)
      error(scope, lambda.expression->span, "This lambda must not give a value.");
    return returnOf(*prepare(*lambda.expression, scope), lambda.expression->span);
  }
  Stmt* body = checkBlock(*lambda.block, scope);
  if (body->completes && !isVoid && context_.results == nullptr)
    error(scope, {lambda.span.begin, lambda.block->span.begin + 1}, "This lambda must return a value on every path.");
  return body;
}

Stmt* Checker::returnOf(Argument& value, Span span) {
  const TypeRef result = context_.result;
  if (context_.results != nullptr) {
    if (value.kind == Argument::Kind::Typed) context_.results->push_back(value.node->type);
    return build_.leave(Stmt::Kind::Return, nullptr, span);
  }
  if (result->is(ValueKind::Void)) return build_.evaluate(finish(value));
  return build_.leave(Stmt::Kind::Return,
                      TypeSystem::isProper(result) ? bind(value, result) : bind(value, result, *context_.problem),
                      span);
}

// The call that a method reference stands for, on the parameters of the function that `scope` is in.
Argument* Checker::callReferred(const Argument& reference, const Scope& scope) {
  const ast::Name& name = reference.syntax->as<ast::MethodReference>().name;
  const Function& function = *scope.function;
  Qualifier receiver = reference.qualifier;
  Arguments arguments;
  for (size_t i = 1; i < function.parameters.size(); ++i)
    arguments.push_back(typed(build_.read(*function.parameters[i], name.span), scope));
  const auto failed = [&] { return typed(build_.error(name.span), scope); };

  if (name.text == "new" && receiver.type->is(Type::Kind::Array)) {
    if (arguments.size() != 1)
      return typed(fail(scope, name.span, "An array's constructor takes its length alone."), scope);
    return typed(build_.make(Expr::Kind::NewArray, receiver.type, name.span,
                             {bind(*arguments[0], types_.primitive(ValueKind::Int))}),
                 scope);
  }
  if (name.text == "new") {
    Invocation call = constructorCall(receiver.type, std::move(arguments), name.span);
    call.isDiamond = receiver.type->arguments.empty() && !receiver.type->symbol->typeParameters.empty();
    const std::optional<Candidate> chosen = choose(call, scope);
    return chosen ? construct(call, *chosen, nullptr, nullptr, name.span, scope) : failed();
  }

  Invocation call{.name = name,
                  .site = receiver.type,
                  .methods = methodsReferredTo(symbols_, reference),
                  .arguments = arguments,
                  .throughSuper = receiver.isSuper};
  std::optional<Candidate> chosen;
  if (receiver.value != nullptr) {
    FieldSymbol& field = symbols_.addHiddenField(*function.method->owner, "receiver", receiver.value->type);
    function.creation->stores.push_back(
        {&field, build_.make(Expr::Kind::NotNull, field.type, reference.span, {receiver.value})});
    receiver.value = build_.read(field, build_.read(*function.parameters[0], name.span), name.span);
  } else if (!arguments.empty() &&
             types_.isSubtype(types_.erasure(arguments[0]->node->type), types_.erasure(receiver.type))) {
    // `Type::method` may take the first argument as its receiver.
    Invocation unbound = call;
    unbound.arguments.erase(unbound.arguments.begin());
    if (isRaw(receiver.type)) {
      unbound.site = types_.asSuper(types_.memberSite(arguments[0]->node->type), *receiver.type->symbol);
      // A type with an error fits everything, but extends nothing.
      if (unbound.site == nullptr) unbound.site = receiver.type;
    }
    chosen = Overloads(symbols_, unbound, scope).choose();
    if (chosen && !chosen->method->has(kStatic)) {
      call = std::move(unbound);
      receiver.value = arguments[0]->node;
    } else {
      chosen.reset();
    }
  }
  if (!chosen) chosen = choose(call, scope);
  if (!chosen) return failed();
  symbols_.index().note(scope, {.span = name.span, .method = chosen->method});
  return invoke(call, *chosen, receiver, name.span, scope);
}

}  // namespace shufflelab::java
