// Names in expressions: locals, fields, `this`, and how nested code reaches them.

#include <algorithm>

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/unknown_names.h"

namespace shufflelab::java {

using tree::Expr;

namespace {

void collectBindings(const Expr& condition, bool when, std::vector<Local*>& found) {
  if (condition.is(Expr::Kind::InstanceOf) && when && condition.local != nullptr) found.push_back(condition.local);
  if (condition.is(Expr::Kind::Not)) collectBindings(*condition.operands[0], !when, found);
  if (condition.is(when ? Expr::Kind::And : Expr::Kind::Or)) {
    for (const Expr* operand : condition.operands) collectBindings(*operand, when, found);
  }
}

}  // namespace

Local& Checker::newLocal(const Scope& scope, ast::Name name, TypeRef type) {
  Function& function = *scope.function;
  return *function.locals.emplace_back(
      symbols_.arena().make<Local>(Local{.name = name.text,
                                         .span = name.span,
                                         .type = type,
                                         .function = &function,
                                         .index = static_cast<int>(function.locals.size()),
                                         .slot = scope.nextSlot}));
}

const Scope& Checker::declare(Local& local, const Scope& scope) {
  if (!local.name.empty()) {
    for (const Scope* link = &scope; link->members == nullptr; link = link->parent) {
      if (link->local == nullptr || link->local == &local || link->local->name != local.name) continue;
      error(scope, local.span,
            concat("A variable named ", local.name, " is already declared here, at line ",
                   std::to_string(scope.file->unit->source.lineOf(link->local->span.begin)), "."));
    }
    if (local.name != "this") symbols_.index().note(scope, {.span = local.span, .local = &local});
  }
  Scope& inner = symbols_.extend(scope);
  inner.local = &local;
  local.slot = scope.nextSlot;
  inner.nextSlot += slotsOf(local);
  return inner;
}

const Scope& Checker::withBindings(const Scope& scope, const Expr& condition, bool when) {
  std::vector<Local*> bindings;
  collectBindings(condition, when, bindings);
  const Scope* inner = &scope;
  for (Local* binding : bindings) inner = &declare(*binding, *inner);
  return *inner;
}

Expr* Checker::access(Local& local, const Scope& scope, Span span) {
  if (local.constant) return build_.constant(local.type, *local.constant, span);
  Function& function = *scope.function;
  if (local.function == &function) return build_.read(local, span);
  if (!local.capturedAt) local.capturedAt = span;

  if (local.function->owner == scope.owner) {
    auto known = std::ranges::find(function.captures, &local, &Function::Capture::original);
    if (known == function.captures.end()) {
      FieldSymbol& field = symbols_.addHiddenField(*function.method->owner, local.name, local.type);
      function.creation->stores.push_back({&field, access(local, *function.enclosing, span)});
      Local& copy = newLocal(scope, {local.name, local.span}, local.type);

      known = function.captures.insert(known, {&local, &copy, &field});
    }
    return build_.read(*known->copy, span);
  }

  // Only the outermost class inside the variable's method keeps a copy; the others reach it through their outer
  // instances.
  ClassSymbol* holder = scope.owner;
  while (holder->enclosing != local.function->owner) holder = holder->enclosing;
  auto known = std::ranges::find(holder->captures, &local, &ClassSymbol::Capture::local);
  if (known == holder->captures.end()) {
    const std::string& name = *symbols_.arena().make<std::string>(concat("val$", local.name));
    known = holder->captures.insert(known, {&local, &symbols_.addHiddenField(*holder, name, local.type)});
  }
  FieldSymbol& field = *known->field;
  Expr* instance = instanceOf(*holder, scope, span);
  if (instance == nullptr)
    return fail(scope, span, concat("Static code cannot use the local variable ", local.name, "."));
  return build_.reify(build_.read(field, instance, span), types_.capture(local.type));
}

Expr* Checker::instanceOf(ClassSymbol& enclosing, const Scope& scope, Span span) {
  const Function& root = scope.function->root();
  if (root.method->has(kStatic)) return nullptr;
  for (const ClassSymbol* inner = scope.owner; inner != &enclosing; inner = inner->enclosing) {
    if (inner->outerField == nullptr) return nullptr;
  }
  Expr* instance = access(*root.parameters[0], scope, span);
  for (ClassSymbol* inner = scope.owner; inner != &enclosing; inner = inner->enclosing) {
    instance = build_.read(*inner->outerField, instance, span);
  }
  return instance;
}

Expr* Checker::requireInstance(ClassSymbol& enclosing, const Scope& scope, Span span, std::string_view member) {
  if (context_.beforeSuper && &enclosing == scope.owner) {
    return fail(scope, span, concat(member, " cannot be used before the superclass's constructor has run."));
  }
  if (Expr* instance = instanceOf(enclosing, scope, span)) return instance;
  return fail(scope, span,
              concat(member, " needs an instance of ", nameOf(enclosing.raw), ", and this code is static."));
}

std::vector<ClassSymbol*> Checker::staticImportsOf(std::string_view name, const Scope& scope) {
  std::vector<ClassSymbol*> owners;
  for (const bool wildcard : {false, true}) {
    for (const ast::Import& import : scope.file->unit->imports) {
      if (!import.isStatic || import.wildcard != wildcard || (!wildcard && import.path.back().text != name)) continue;
      if (ClassSymbol* owner = symbols_.findImported(import, import.path.size() - (wildcard ? 0 : 1), *scope.file))
        owners.push_back(owner);
    }
  }
  return owners;
}

Expr* Checker::findVariable(const ast::Name& name, const Scope& scope, bool isWrite) {
  for (const Scope* link = &scope; link != nullptr; link = link->parent) {
    if (Local* local = link->local; local != nullptr && local->name == name.text) {
      symbols_.index().note(scope, {.span = name.span, .local = local});
      if (!isWrite) return access(*local, scope, name.span);
      if (local->function != scope.function) {
        return fail(
            scope, name.span,
            concat(name.text, " cannot be changed inside a lambda or an inner class, which has only a copy of it."));
      }
      return build_.make({.kind = Expr::Kind::Local, .type = local->type, .span = name.span, .local = local});
    }
    if (link->members == nullptr) continue;
    ClassSymbol& owner = *link->members;
    FieldSymbol* field = findField(symbols_, owner, name.text, *scope.file);
    if (field == nullptr) continue;
    const bool isInherited =
        field->has(kPublic | kProtected) || (!field->has(kPrivate) && inSamePackage(*field->owner->file, *owner.file));
    if (field->owner != &owner && !isInherited) continue;
    symbols_.index().note(scope, {.span = name.span, .field = field});
    if (context_.inInitializer && !isWrite && field->owner == scope.owner && field->span.begin > name.span.begin &&
        field->has(kStatic) == scope.function->method->has(kStatic)) {
      return fail(scope, name.span, concat(name.text, " is used before its declaration."));
    }
    if (field->has(kStatic)) return selectField(*field, nullptr, owner.type, name.span, isWrite);
    Expr* instance = requireInstance(owner, scope, name.span, name.text);
    if (instance->type->isError()) return instance;
    if (const auto constant = isWrite ? std::nullopt : constantOf(*field))
      return build_.constant(field->type, *constant, name.span);
    return selectField(*field, instance, owner.type, name.span, isWrite);
  }
  for (ClassSymbol* owner : staticImportsOf(name.text, scope)) {
    FieldSymbol* field = findField(symbols_, *owner, name.text, *scope.file);
    if (field == nullptr || !field->has(kStatic) || !symbols_.isAccessible(field->modifiers, *field->owner, scope))
      continue;
    symbols_.index().note(scope, {.span = name.span, .field = field});
    return selectField(*field, nullptr, owner->raw, name.span, isWrite);
  }
  return nullptr;
}

Expr* Checker::selectField(FieldSymbol& field, Expr* receiver, TypeRef site, Span span, bool isWrite) {
  if (const auto constant = isWrite || !field.has(kStatic) ? std::nullopt : constantOf(field)) {
    Expr* value = build_.constant(field.type, *constant, span);
    return receiver == nullptr ? value : build_.make(Expr::Kind::Sequence, value->type, span, {receiver, value});
  }
  Expr* node = build_.read(field, receiver, span);
  const TypeRef type =
      field.has(kStatic) ? node->type : types_.substitute(node->type, types_.viewOf(site, *field.owner));
  if (!isWrite) return build_.reify(node, types_.capture(type));
  node->type = type;
  return node;
}

Qualifier Checker::resolveName(const ast::Expr& expr, const Scope& scope, bool isWrite) {
  Qualifier found;
  if (const auto* select = expr.tryAs<ast::Select>()) {
    found = resolveSelect(*select, scope, isWrite);
  } else if (const auto* identifier = expr.tryAs<ast::Identifier>()) {
    found.value = findVariable(identifier->name, scope, isWrite);
    if (found.value == nullptr) found.type = symbols_.findType(identifier->name, scope);
    if (found.value == nullptr && found.type == nullptr) found.package = identifier->name.text;
  } else if (const auto* super = expr.tryAs<ast::Super>()) {
    found = resolveSuper(*super, scope);
  } else if (const auto* typeName = expr.tryAs<ast::TypeName>()) {
    found.type = symbols_.resolve(*typeName->type, scope);
  } else {
    found.value = check(expr, scope);
  }
  if (found.value != nullptr && found.type == nullptr) found.type = types_.memberSite(found.value->type);
  if (found.type != nullptr && !scope.file->isLibrary) {
    symbols_.index().qualifiers.push_back({expr.span.end, &scope, found.type, found.value != nullptr});
  }
  return found;
}

Qualifier Checker::resolveSelect(const ast::Select& select, const Scope& scope, bool isWrite) {
  const Qualifier owner = resolveName(*select.target, scope);
  const ast::Name& name = select.name;
  if (owner.type == nullptr) {
    std::string path = concat(owner.package, ".", name.text);
    ClassSymbol* symbol = symbols_.findTopLevel(path, *scope.file);
    if (symbol == nullptr) return {.package = std::move(path)};
    symbols_.index().note(scope, {.span = name.span, .type = symbol});
    return {.type = symbol->raw};
  }
  if (owner.value != nullptr && owner.type->is(Type::Kind::Array) && name.text == "length") {
    return {build_.make(Expr::Kind::Length, types_.primitive(ValueKind::Int), select.span, {owner.value})};
  }
  ClassSymbol* symbol = types_.erasure(owner.type)->symbol;
  FieldSymbol* field = symbol != nullptr ? findField(symbols_, *symbol, name.text, *scope.file) : nullptr;
  if (field == nullptr) {
    if (const TypeRef member = owner.value == nullptr ? symbols_.findMemberType(owner.type, name, scope) : nullptr)
      return {.type = member};
    reportUnknownMember(symbols_, scope, owner.type, name, "field");
    return {build_.error(select.span)};
  }
  symbols_.index().note(scope, {.span = name.span, .field = field});
  if (!symbols_.isAccessible(field->modifiers, *field->owner, scope, owner.isSuper ? nullptr : symbol)) {
    return {fail(scope, name.span, describeInaccessible(name.text, field->modifiers, *field->owner))};
  }
  if (owner.value == nullptr && !field->has(kStatic)) {
    return {
        fail(scope, name.span, concat(name.text, " is not static, so it needs an instance of ", symbol->name, "."))};
  }
  return {selectField(*field, owner.value, owner.type, select.span, isWrite)};
}

Qualifier Checker::resolveSuper(const ast::Super& super, const Scope& scope) {
  ClassSymbol* owner = scope.owner;
  TypeRef type = nullptr;
  if (super.qualifier != nullptr) {
    const TypeRef named = symbols_.resolve(*super.qualifier, scope);
    if (named->symbol != nullptr && named->symbol->isInterface()) type = types_.asSuper(owner->type, *named->symbol);
    while (type == nullptr && owner != nullptr && owner != named->symbol) owner = owner->enclosing;
    if (owner == nullptr)
      return {
          fail(scope, super.span, concat(nameOf(named), " is not a class around this code, or an interface of it."))};
  }
  Expr* instance = requireInstance(*owner, scope, super.span, "super");
  if (instance->type->isError() || owner->lacksSupertype) return {build_.error(super.span)};
  return {.value = instance, .type = type != nullptr ? type : symbols_.supertypesOf(*owner)[0], .isSuper = true};
}

Qualifier Checker::qualify(const ast::Expr& expr, const Scope& scope) {
  Qualifier found = resolveName(expr, scope);
  if (found.type != nullptr) return found;
  const bool looksLikeClass = !found.package.empty() && found.package[0] >= 'A' && found.package[0] <= 'Z';
  reportUnknownName(symbols_, scope, found.package, expr.span, looksLikeClass ? "class" : "variable");
  return {.value = build_.error(expr.span), .type = types_.error()};
}

Expr* Checker::checkName(const ast::Expr& expr, const Scope& scope, bool isWrite) {
  const Qualifier found = resolveName(expr, scope, isWrite);
  if (found.value != nullptr) return found.value;
  if (found.type != nullptr) {
    const std::string name = nameOf(found.type);
    return fail(scope, expr.span,
                concat(name, " is a class, not a value. Did you mean ", name, ".class or new ", name, "(...)?"));
  }
  reportUnknownName(symbols_, scope, found.package, expr.span, "variable");
  return build_.error(expr.span);
}

}  // namespace shufflelab::java
