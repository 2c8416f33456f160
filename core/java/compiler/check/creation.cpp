// `new`, and anonymous classes.

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/check/overloads.h"
#include "core/java/compiler/model/unknown_names.h"

namespace shufflelab::java {

using tree::Expr;
using Kind = Expr::Kind;

bool Checker::isInstantiable(TypeRef type, Span span, const Scope& scope) {
  const ClassSymbol* symbol = type->symbol;
  if (symbol != nullptr && !symbol->has(kAbstract | kEnum)) return true;
  const std::string_view reason = symbol == nullptr       ? "not a class"
                                  : symbol->isInterface() ? "an interface"
                                  : symbol->has(kEnum)    ? "an enum"
                                                          : "abstract";
  error(scope, span, concat(nameOf(type), " is ", reason, ", so new cannot make one."));
  return false;
}

Invocation Checker::constructorCall(TypeRef type, Arguments arguments, Span span) {
  return {.name = {kConstructorName, span},
          .site = type,
          .methods = constructorsOf(symbols_, *type->symbol),
          .arguments = std::move(arguments)};
}

Argument* Checker::prepareNew(const ast::New& creation, const Scope& scope) {
  const ast::Type& written = *creation.type;
  Expr* outer = creation.outer != nullptr ? checkValue(*creation.outer, scope) : nullptr;
  TypeRef type = outer == nullptr ? symbols_.resolve(written, scope)
                                  : symbols_.findMemberType(types_.memberSite(outer->type), written.name, scope);
  if (type == nullptr) {
    reportUnknownMember(symbols_, scope, outer->type, written.name, "class");
    type = types_.error();
  } else if (outer != nullptr) {
    type = symbols_.applyArguments(type, written, scope);
  }
  Arguments arguments = prepare(creation.arguments, scope);
  const auto failed = [&] { return typed(build_.error(creation.span), scope); };
  if (type->isError()) return failed();
  const bool isExtended = creation.body != nullptr && type->symbol != nullptr && !type->symbol->has(kEnum);
  if (!isExtended && !isInstantiable(type, written.span, scope)) return failed();
  if (types_.capture(type) != type || (written.diamond && type->symbol->typeParameters.empty())) {
    error(scope, written.span,
          written.diamond ? concat(type->symbol->name, " takes no type arguments, so it needs no <>.")
                          : "new needs a type, not ?, for each type argument.");
    return failed();
  }

  Invocation call = constructorCall(type, std::move(arguments), written.span);
  call.isDiamond = written.diamond;
  call.throughSuper = creation.body != nullptr;
  std::optional<Candidate> chosen;
  if (!type->symbol->isInterface()) {
    chosen = choose(call, scope);
  } else if (!call.arguments.empty()) {
    error(scope, written.span, "An anonymous class that implements an interface takes no arguments.");
  } else {
    Substitution inferred;
    chosen = Candidate{.method = constructorsOf(symbols_, *types_.object()->symbol)[0],
                       .variables = types_.infer(written.diamond ? type->symbol->typeParameters : Types{}, inferred)};
    chosen->signature.result = written.diamond ? types_.classType(*type->symbol, inferred.to) : type;
  }
  if (!chosen) return failed();
  if (creation.body == nullptr) noteCall(creation, call, *chosen, scope);
  return construct(call, *chosen, outer, creation.body, creation.span, scope);
}

Argument* Checker::construct(const Invocation& call, const Candidate& chosen, Expr* outer, const ast::Class* body,
                             Span span, const Scope& scope) {
  if (!chosen.method->isConstructor() && body == nullptr) return invoke(call, chosen, {}, span, scope);
  Expr* node =
      build_.make({.kind = Kind::New, .span = span, .method = chosen.method, .subject = call.site->symbol->raw});
  addHiddenStores(*node, *call.site->symbol, outer, scope);
  Argument* creation = apply(chosen, call.arguments, node, scope);
  if (body == nullptr) return creation;
  creation->problem.finishers.emplace_back([this, node, body, &scope] { makeAnonymous(*node, *body, scope); });
  if (creation->kind == Argument::Kind::Typed) solve(creation->problem);
  return creation;
}

// Turns the creation of a class into that of its anonymous subclass.
void Checker::makeAnonymous(Expr& creation, const ast::Class& body, const Scope& scope) {
  ClassSymbol& symbol = symbols_.enterLocalClass(body, scope);
  const TypeRef super = creation.type;
  symbol.supertypesKnown = true;
  symbol.supertypes = super->symbol->isInterface() ? Types{types_.object(), super} : Types{super};
  symbol.lacksSupertype = super->symbol->lacksSupertype;
  symbols_.methodsOf(symbol);
  Signature signature = symbols_.signatureOf(*creation.method);
  signature.thrown = creation.thrown;
  MethodSymbol& constructor =
      symbols_.addMethod(symbol, kConstructorName, 0, MethodSymbol::Origin::AnonymousConstructor, std::move(signature));
  constructor.superConstructor = creation.method;
  checkLocalClass(symbol);
  creation.method = &constructor;
  creation.type = creation.subject = symbol.raw;
  addHiddenStores(creation, symbol, nullptr, scope);
}

// Gives a new object, or one whose superclass's constructor is about to run, its outer instance and captured variables.
void Checker::addHiddenStores(Expr& node, ClassSymbol& symbol, Expr* outer, const Scope& scope) {
  if (symbol.outerField != nullptr) {
    if (outer != nullptr) {
      outer = build_.make(Kind::NotNull, outer->type, outer->span, {outer});
    } else {
      ClassSymbol* owner = node.is(Kind::Call) && !symbol.isLocal ? scope.owner->enclosing : scope.owner;
      while (owner != nullptr && owner != symbol.enclosing &&
             (symbol.isLocal || !symbols_.isSubclass(*owner, *symbol.enclosing))) {
        owner = owner->enclosing;
      }
      outer = owner != nullptr ? instanceOf(*owner, scope, node.span) : nullptr;
    }
    if (outer == nullptr) {
      outer = fail(scope, node.span,
                   concat(symbol.name, " is an inner class, so it needs an instance of ", symbol.enclosing->name,
                          ", and there is none here. Declare it static."));
    }
    node.stores.push_back({symbol.outerField, outer});
  }
  if (!symbol.isLocal || symbol.has(kStatic)) return;
  if (symbol.capturesKnown) {
    for (const auto& [local, field] : std::vector(symbol.captures))
      node.stores.push_back({field, access(*local, scope, node.span)});
  } else if (Expr* sibling = instanceOf(symbol, scope, node.span)) {
    node.stores.push_back({nullptr, sibling});
  } else {
    error(scope, node.span, concat("Static code inside the local class ", symbol.name, " cannot create one."));
  }
}

}  // namespace shufflelab::java
