#include "core/java/compiler/check/overloads.h"

#include <algorithm>

#include "core/java/compiler/check/lambda_shape.h"
#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/unknown_names.h"

namespace shufflelab::java {
namespace {

// A message lists at most this many overloads.
constexpr size_t kListedOverloads = 6;

}  // namespace

std::optional<Signature> functionTypeOf(SymbolTable& symbols, TypeRef target) {
  TypeSystem& types = symbols.types();
  target = types.solved(target);
  if (target->is(Type::Kind::Intersection)) {
    for (const TypeRef member : target->arguments) {
      if (auto function = functionTypeOf(symbols, member)) return function;
    }
  }
  if (target->is(Type::Kind::Variable) && target->variable->lower != nullptr)
    return functionTypeOf(symbols, target->variable->lower);
  MethodSymbol* method = target->symbol != nullptr ? findFunctionalMethod(symbols, *target->symbol) : nullptr;
  if (method == nullptr) return std::nullopt;
  Types arguments = target->arguments;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!arguments[i]->is(Type::Kind::Wildcard)) continue;
    arguments[i] =
        arguments[i]->element != nullptr ? arguments[i]->element : types.erasure(target->symbol->typeParameters[i]);
  }
  return signatureIn(symbols, types.classType(*target->symbol, std::move(arguments), target->outer), *method);
}

std::vector<MethodSymbol*> constructorsOf(SymbolTable& symbols, ClassSymbol& symbol) {
  return findMethods(symbols, symbol, symbols.types().isString(symbol.raw) ? "$new" : kConstructorName);
}

std::vector<MethodSymbol*> methodsReferredTo(SymbolTable& symbols, const Argument& reference) {
  const std::string_view name = reference.syntax->as<ast::MethodReference>().name.text;
  const TypeRef site = reference.qualifier.type;
  if (name != "new") return findMethods(symbols, site, name);
  return site->symbol != nullptr ? constructorsOf(symbols, *site->symbol) : std::vector<MethodSymbol*>{};
}

TypeRef unboxedBoundOf(TypeSystem& types, const InferenceVariable& variable) {
  for (const Types* bounds : {&variable.equal, &variable.lower, &variable.upper}) {
    for (const TypeRef bound : *bounds) {
      if (TypeSystem::isProper(bound) && types.unboxed(settled(bound))->isPrimitive())
        return types.unboxed(settled(bound));
    }
  }
  return nullptr;
}

bool Overloads::isAccessible(MethodSymbol& method) {
  if (method.isConstructor()) {
    return (call_.throughSuper && method.has(kProtected)) ||
           symbols_.isAccessible(method.modifiers & ~kProtected, *method.owner, scope_);
  }
  if (call_.site->is(Type::Kind::Array) && method.name == "clone") return true;
  return symbols_.isAccessible(method.modifiers, *method.owner, scope_,
                               call_.throughSuper ? nullptr : types_.erasure(call_.site)->symbol);
}

Candidate Overloads::instantiate(MethodSymbol& method, Phase phase) {
  const Signature& declared = symbols_.signatureOf(method);
  Candidate candidate{.method = &method, .spreads = phase == Phase::Varargs};
  Substitution view =
      method.has(kStatic) || call_.isDiamond ? Substitution{} : types_.viewOf(call_.site, *method.owner);
  Types open = view.erases ? Types{} : declared.typeParameters;
  if (!open.empty() && open.size() == call_.typeArguments.size()) {
    view.from.insert(view.from.end(), open.begin(), open.end());
    view.to.insert(view.to.end(), call_.typeArguments.begin(), call_.typeArguments.end());
    open.clear();
  }
  TypeRef result = method.isConstructor() ? call_.site : declared.result;
  if (call_.isDiamond) {
    open.insert(open.end(), method.owner->typeParameters.begin(), method.owner->typeParameters.end());
    result = types_.classType(*method.owner, method.owner->typeParameters, call_.site->outer);
  }
  candidate.variables = types_.infer(open, view);
  if (!method.isConstructor() || call_.isDiamond) result = types_.substitute(result, view);
  candidate.signature = {
      {}, types_.substitute(declared.parameters, view), result, types_.substitute(declared.thrown, view)};
  for (const TypeRef thrown : candidate.signature.thrown) {
    if (thrown->inference != nullptr) thrown->inference->thrown = true;
  }
  return candidate;
}

bool Overloads::hasShape(const Argument& function, TypeRef target) {
  if (target->is(Type::Kind::Inference) || target->isError()) return true;
  const std::optional<Signature> wanted = functionTypeOf(symbols_, target);
  if (!wanted) return false;
  const size_t arity = wanted->parameters.size();
  const bool wantsValue = !wanted->result->is(ValueKind::Void);
  for (const TypeRef result : wantsValue ? function.results : Types{}) {
    if (result->is(ValueKind::Void) ||
        (TypeSystem::isProper(wanted->result) && !types_.isConvertible(result, wanted->result)))
      return false;
  }
  if (const auto* lambda = function.syntax->tryAs<ast::Lambda>()) {
    const LambdaShape shape = shapeOf(*lambda);
    return lambda->parameters.size() == arity && (wantsValue ? shape.fitsValue : shape.fitsVoid);
  }
  const bool constructs = function.syntax->as<ast::MethodReference>().name.text == "new";
  if (constructs && function.qualifier.type->is(Type::Kind::Array)) return arity == 1;
  return std::ranges::any_of(methodsReferredTo(symbols_, function), [&](MethodSymbol* method) {
    if (constructs) return method->accepts(arity);
    if (wantsValue && symbols_.signatureOf(*method).result->is(ValueKind::Void)) return false;
    if (function.qualifier.value != nullptr || method->has(kStatic)) return method->accepts(arity);
    return arity > 0 && method->accepts(arity - 1);
  });
}

bool Overloads::fits(const Argument& argument, TypeRef target, Phase phase) {
  target = settled(target);
  if (argument.isFunction()) return hasShape(argument, target);
  if (argument.kind == Argument::Kind::Branches) {
    return std::ranges::all_of(argument.branches,
                               [&](const auto& branch) { return fits(*branch.argument, target, phase); });
  }
  TypeRef type = types_.capture(settled(argument.node->type));
  if (phase == Phase::Strict) return types_.isSubtypeUnchecked(type, target);
  if (type->is(Type::Kind::Inference) && target->isPrimitive()) {
    const TypeRef content = unboxedBoundOf(types_, *type->inference);
    return content != nullptr ? types_.isSubtype(content, target) : types_.isSubtype(type, types_.boxed(target));
  }
  return types_.isConvertible(type, target);
}

size_t Overloads::firstMisfit(const Candidate& candidate, Phase phase) {
  const size_t before = types_.mark();
  size_t index = 0;
  while (index < call_.arguments.size() && fits(*call_.arguments[index], candidate.parameter(index), phase)) ++index;
  types_.rollBack(before);
  return index;
}

std::vector<Candidate> Overloads::applicable(bool checksAccess) {
  const size_t count = call_.arguments.size();
  std::vector<Candidate> found;
  for (const Phase phase : {Phase::Strict, Phase::Boxing, Phase::Varargs}) {
    for (MethodSymbol* method : call_.methods) {
      if (phase == Phase::Varargs ? !method->has(kVarargs) || !method->accepts(count) : method->arity != count)
        continue;
      if (checksAccess && !isAccessible(*method)) continue;
      Candidate candidate = instantiate(*method, phase);
      if (candidate.spreads && !candidate.signature.parameters.back()->is(Type::Kind::Array)) continue;
      if (firstMisfit(candidate, phase) == count) found.push_back(std::move(candidate));
    }
    if (!found.empty()) break;
  }
  return found;
}

// Of unrelated functional interfaces, one with a result is preferred, and then one whose result needs no boxing.
bool Overloads::isBetterFunction(const Argument& function, TypeRef own, TypeRef other) {
  const std::optional<Signature> a = functionTypeOf(symbols_, own);
  const std::optional<Signature> b = functionTypeOf(symbols_, other);
  if (!a || !b || a->result->is(ValueKind::Void)) return false;
  if (b->result->is(ValueKind::Void)) return true;
  if (function.results.empty()) return false;
  if (a->result->isPrimitive() == b->result->isPrimitive()) return types_.isSubtype(a->result, b->result);
  return std::ranges::all_of(function.results,
                             [&](TypeRef result) { return result->isPrimitive() == a->result->isPrimitive(); });
}

bool Overloads::isMoreSpecific(const Candidate& a, const Candidate& b) {
  const Candidate rigid{
      .signature = signatureIn(symbols_, call_.isDiamond ? a.method->owner->type : call_.site, *a.method),
      .spreads = a.spreads};
  const size_t count = std::max(call_.arguments.size(), a.spreads ? std::max(a.method->arity, b.method->arity) : 0);
  const size_t before = types_.mark();
  bool holds = true;
  for (size_t i = 0; i < count && holds; ++i) {
    const TypeRef own = rigid.parameter(i);
    const TypeRef other = b.parameter(i);
    const bool takesFunction = i < call_.arguments.size() && call_.arguments[i]->isFunction();
    if (!takesFunction || own->symbol == nullptr || other->symbol == nullptr ||
        symbols_.isSubclass(*own->symbol, *other->symbol)) {
      holds = types_.isSubtypeUnchecked(own, other);
      continue;
    }
    holds = !symbols_.isSubclass(*other->symbol, *own->symbol) && isBetterFunction(*call_.arguments[i], own, other);
  }
  types_.rollBack(before);
  return holds;
}

std::optional<Candidate> Overloads::choose() {
  std::vector<Candidate> found = applicable(true);
  for (Candidate& candidate : found) {
    const auto beats = [&](const Candidate& other) { return &other == &candidate || isMoreSpecific(candidate, other); };
    if (std::ranges::all_of(found, beats)) return std::move(candidate);
  }
  return std::nullopt;
}

std::string Overloads::describe(const Argument& argument) {
  if (argument.isFunction()) return argument.kind == Argument::Kind::Lambda ? "this lambda" : "this method reference";
  if (argument.kind != Argument::Kind::Branches) return nameOf(argument.node->type);
  std::string text;
  for (const auto& branch : argument.branches) text += (text.empty() ? "" : " or ") + describe(*branch.argument);
  return text;
}

void Overloads::reportFailure() {
  const auto report = [&](Span span, const std::string& message) {
    symbols_.diagnostics().error(*scope_.file, span, message);
  };
  const auto named = [](const Candidate& candidate) {
    return describeMethod(*candidate.method, candidate.signature.parameters);
  };
  const size_t count = call_.arguments.size();
  if (const auto tied = applicable(true); tied.size() > 1) {
    return report(call_.name.span, concat("This call could mean ", named(tied[0]), " or ", named(tied[1]),
                                          ": cast an argument to choose."));
  }
  if (reportAbsentOverload(symbols_, scope_, call_.site, call_.name, count)) return;
  if (const auto hidden = applicable(false); !hidden.empty()) {
    return report(call_.name.span,
                  describeInaccessible(named(hidden[0]), hidden[0].method->modifiers, *hidden[0].method->owner));
  }
  std::vector<Candidate> offered;
  std::vector<Candidate> sameCount;
  for (MethodSymbol* method : call_.methods) {
    if (!isAccessible(*method)) continue;
    // The error in its declaration has been reported, and the call may well have meant it.
    if (method->has(kVarargs) && symbols_.signatureOf(*method).parameters.back()->isError()) return;
    offered.push_back(instantiate(*method, method->has(kVarargs) ? Phase::Varargs : Phase::Boxing));
    if (method->accepts(count)) sameCount.push_back(offered.back());
  }
  if (const size_t index = sameCount.size() == 1 ? firstMisfit(sameCount[0], Phase::Boxing) : count; index < count) {
    const Argument& argument = *call_.arguments[index];
    const TypeRef wanted = sameCount[0].parameter(index);
    const bool isTyped = argument.kind == Argument::Kind::Typed;
    const Naming naming = isTyped && nameOf(argument.node->type) == nameOf(wanted) ? Naming::Qualified : Naming::Simple;
    return report(
        argument.span,
        concat("Argument ", std::to_string(index + 1), " of ", named(sameCount[0]), " must be ", nameOf(wanted, naming),
               ", and ", isTyped ? nameOf(argument.node->type, naming) : describe(argument), " does not fit."));
  }
  std::string given;
  for (const Argument* argument : call_.arguments) given += (given.empty() ? "" : ", ") + describe(*argument);
  std::string choices;
  const std::vector<Candidate>& listed = sameCount.empty() ? offered : sameCount;
  for (size_t i = 0; i < std::min(listed.size(), kListedOverloads); ++i)
    choices += (i == 0 ? " It has " : "; ") + named(listed[i]);
  const std::string what = call_.name.text == kConstructorName ? "constructor" : concat("method ", call_.name.text);
  report(call_.name.span, concat(nameOf(types_.erasure(call_.site)), " has no ", what, " that takes ",
                                 count == 0 ? "no arguments" : "(" + given + ")", ".", choices,
                                 listed.size() > kListedOverloads ? " and more."
                                 : listed.empty()                 ? ""
                                                                  : "."));
}

}  // namespace shufflelab::java
