// Method calls.

#include <algorithm>

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/check/overloads.h"
#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/unknown_names.h"

namespace shufflelab::java {

using tree::Expr;
using Kind = Expr::Kind;

// Returns the class around the call that has the methods; null if they are imported, or if there are none.
ClassSymbol* Checker::findMethodsInScope(Invocation& call, const Scope& scope) {
  for (ClassSymbol* owner = scope.owner; owner != nullptr; owner = owner->enclosing) {
    for (MethodSymbol* method : findMethods(symbols_, *owner, call.name.text)) {
      if (method->owner == owner || isInheritedBy(*method, *owner)) call.methods.push_back(method);
    }
    call.site = owner->type;
    if (!call.methods.empty()) return owner;
  }
  for (ClassSymbol* owner : staticImportsOf(call.name.text, scope)) {
    for (MethodSymbol* method : findMethods(symbols_, *owner, call.name.text)) {
      if (!method->has(kStatic) || std::ranges::contains(call.methods, method)) continue;
      call.methods.push_back(method);
      call.site = owner->raw;
    }
  }
  return nullptr;
}

Argument* Checker::prepareCall(const ast::Call& syntax, const Scope& scope) {
  Invocation call{.name = syntax.name};
  Qualifier receiver;
  ClassSymbol* enclosing = nullptr;
  if (syntax.target == nullptr) {
    enclosing = findMethodsInScope(call, scope);
    if (call.methods.empty()) reportUnknownName(symbols_, scope, call.name.text, call.name.span, "method");
  } else {
    receiver = qualify(*syntax.target, scope);
    call.site = receiver.type;
    call.throughSuper = receiver.isSuper;
    if (!call.site->isPrimitive() && !call.site->isError())
      call.methods = findMethods(symbols_, call.site, call.name.text);
    std::erase_if(call.methods, [&](const MethodSymbol* method) {
      return method->owner->isLibrary() && !scope.file->isLibrary &&
             (!method->has(kPublic | kProtected) || method->name.starts_with('$'));
    });
    if (call.methods.empty()) reportUnknownMember(symbols_, scope, call.site, call.name, "method");
  }
  for (const ast::Type* argument : syntax.typeArguments)
    call.typeArguments.push_back(types_.boxed(symbols_.resolve(*argument, scope)));
  call.arguments = prepare(syntax.arguments, scope);
  const std::optional<Candidate> chosen = call.methods.empty() ? std::nullopt : choose(call, scope);
  if (!chosen) return typed(build_.error(syntax.span), scope);
  noteCall(syntax, call, *chosen, scope);
  if (enclosing != nullptr && !chosen->method->has(kStatic)) {
    receiver.value = requireInstance(*enclosing, scope, call.name.span, concat(call.name.text, "()"));
  }
  return invoke(call, *chosen, receiver, call.name.span, scope);
}

void Checker::noteCall(const ast::Expr& syntax, const Invocation& call, const Candidate& chosen, const Scope& scope) {
  if (scope.file->isLibrary) return;
  symbols_.index().note(scope, {.span = call.name.span, .method = chosen.method});
  SourceIndex::Call& noted = symbols_.index().calls.emplace_back(&scope, chosen.method, &syntax, context_.statement);
  for (const Argument* argument : call.arguments)
    noted.arguments.push_back(argument->isFunction() ? nullptr : argument->node);
}

std::optional<Candidate> Checker::choose(const Invocation& call, const Scope& scope) {
  const auto isInError = [](const Argument* argument) {
    const auto lacksSupertype = [](TypeRef type) { return type->symbol != nullptr && type->symbol->lacksSupertype; };
    const TypeRef type = argument->node->type;
    return argument->isError() || lacksSupertype(type) || std::ranges::any_of(type->arguments, lacksSupertype);
  };
  Overloads overloads(symbols_, call, scope);
  if (std::ranges::any_of(call.arguments, &Argument::isFunction) && overloads.hasRivals()) {
    for (Argument* argument : call.arguments) {
      if (argument->isFunction()) findResults(*argument);
    }
  }
  std::optional<Candidate> chosen = overloads.choose();
  if (std::ranges::any_of(call.arguments, isInError))
    return chosen && chosen->variables.empty() && call.methods.size() == 1 ? chosen : std::nullopt;
  if (!chosen && (call.site->symbol == nullptr || !call.site->symbol->lacksSupertype)) overloads.reportFailure();
  return chosen;
}

Argument* Checker::invoke(const Invocation& call, const Candidate& chosen, const Qualifier& receiver, Span span,
                          const Scope& scope) {
  MethodSymbol& method = *chosen.method;
  if (!method.has(kStatic) && receiver.value == nullptr) {
    return typed(fail(scope, span,
                      concat(method.name, "() is not static, so it needs an instance of ", method.owner->name, ".")),
                 scope);
  }
  if (receiver.isSuper && method.has(kAbstract)) {
    return typed(
        fail(scope, span, concat(method.name, "() is abstract in ", method.owner->name, ", so super cannot call it.")),
        scope);
  }
  Expr* node = build_.make({.kind = Kind::Call,
                            .span = span,
                            .method = &method,
                            .subject = types_.erasure(call.site),
                            .isDirect = receiver.isSuper});
  if (!method.has(kStatic)) {
    const bool fits = types_.isSubtype(types_.erasure(receiver.value->type), method.owner->raw);
    node->operands = {fits ? receiver.value : build_.convert(receiver.value, method.owner->raw)};
  } else if (receiver.value != nullptr) {
    node->dropped = receiver.value;
  }
  Candidate adjusted = chosen;
  if (method.owner->raw == types_.object() && method.name == "getClass") {
    adjusted.signature.result =
        types_.classType(*chosen.signature.result->symbol, {types_.wildcard(types_.erasure(call.site), false)});
  }
  if (call.site->is(Type::Kind::Array) && method.name == "clone") adjusted.signature = {.result = call.site};
  return apply(adjusted, call.arguments, node, scope);
}

// Adds the arguments to a Call or New node, and gives it its type.
Argument* Checker::apply(const Candidate& chosen, const Arguments& arguments, Expr* node, const Scope& scope) {
  Argument* call = typed(node, scope);
  call->problem.variables = chosen.variables;
  const size_t first = node->operands.size();
  const size_t arity = chosen.signature.parameters.size();
  Expr* packed = chosen.spreads ? build_.make(Kind::ArrayLiteral, types_.error(), node->span) : nullptr;
  TypeRef result = chosen.signature.result;
  for (size_t i = 0; i < arguments.size(); ++i) {
    Argument& argument = *arguments[i];
    if (argument.kind == Argument::Kind::Typed && types_.needsUnchecked(argument.node->type, chosen.parameter(i)) &&
        (!node->is(Kind::New) || !chosen.variables.empty())) {
      result = types_.erasure(result);
    }
    (packed != nullptr && i + 1 >= arity ? packed : node)
        ->operands.push_back(bind(argument, chosen.parameter(i), call->problem));
  }
  if (packed != nullptr) node->operands.push_back(packed);
  node->type = result;

  call->problem.finishers.emplace_back([=, this, &scope] {
    if (std::ranges::any_of(chosen.variables, &InferenceVariable::hasConflict)) {
      error(scope, node->span,
            concat("No type arguments fit this call of ", describeMethod(*chosen.method, chosen.signature.parameters),
                   "."));
    }
    if (packed != nullptr) packed->type = types_.erasure(chosen.signature.parameters.back());
    // The callee trusts its erased parameter types, whatever the type arguments were.
    const Signature& declared = symbols_.signatureOf(*chosen.method);
    for (size_t i = 0; i < arity; ++i) {
      Expr*& operand = node->operands[first + i];
      if (!operand->type->isError() &&
          !types_.isSubtype(types_.erasure(operand->type), types_.erasure(declared.parameters[i]))) {
        operand = build_.convert(operand, declared.parameters[i]);
      }
    }
    node->thrown = types_.substitute(chosen.signature.thrown, {});
    if (chosen.method->isConstructor()) {
      node->type = node->is(Kind::New) ? types_.solved(result) : declared.result;
      return;
    }
    node->type = declared.result;
    *node = *build_.reify(build_.make(*node), types_.capture(types_.solved(result)));
  });
  if (TypeSystem::isProper(result)) {
    solve(call->problem);
  } else {
    call->kind = Argument::Kind::Generic;
  }
  return call;
}

Expr* Checker::callOn(Expr* receiver, std::string_view name, const Scope& scope) {
  if (receiver->type->isError()) return receiver;
  const TypeRef site = types_.memberSite(receiver->type);
  const Invocation call{.name = {name, receiver->span}, .site = site, .methods = findMethods(symbols_, site, name)};
  const std::optional<Candidate> chosen = choose(call, scope);
  return chosen ? finish(*invoke(call, *chosen, {receiver, site}, receiver->span, scope))
                : build_.error(receiver->span);
}

}  // namespace shufflelab::java
