// Enters the fields and methods that a class declares, and those that the language declares for it.

#include <algorithm>

#include "core/java/compiler/model/symbol_table.h"

namespace shufflelab::java {
namespace {

using Origin = MethodSymbol::Origin;

bool runsCode(const ast::FieldOrBlock& member) {
  return member.block != nullptr || member.field->initializer != nullptr;
}

}  // namespace

const std::vector<FieldSymbol*>& SymbolTable::fieldsOf(ClassSymbol& symbol) {
  enterMembers(symbol);
  return symbol.fields;
}

const std::vector<MethodSymbol*>& SymbolTable::methodsOf(ClassSymbol& symbol) {
  enterMembers(symbol);
  return symbol.methods;
}

std::span<FieldSymbol* const> SymbolTable::fieldsNamed(ClassSymbol& symbol, std::string_view name) {
  return symbol.fieldsByName.find(fieldsOf(symbol), name);
}

std::span<MethodSymbol* const> SymbolTable::methodsNamed(ClassSymbol& symbol, std::string_view name) {
  return symbol.methodsByName.find(methodsOf(symbol), name);
}

FieldSymbol& SymbolTable::addField(FieldSymbol field) {
  std::vector<FieldSymbol*>& fields = field.owner->fields;
  field.index = fields.size();
  return *fields.emplace_back(arena_.make<FieldSymbol>(std::move(field)));
}

FieldSymbol& SymbolTable::addHiddenField(ClassSymbol& owner, std::string_view name, TypeRef type) {
  return addField({.owner = &owner,
                   .name = name,
                   .span = owner.span,
                   .modifiers = kFinal | kSynthetic,
                   .type = type,
                   .constantKnown = true});
}

MethodSymbol& SymbolTable::addMethod(ClassSymbol& owner, std::string_view name, Modifiers modifiers, Origin origin,
                                     Signature signature) {
  Scope& scope = extend(*owner.bodyScope);
  scope.isStatic = (modifiers & kStatic) != 0;
  auto* method = arena_.make<MethodSymbol>(MethodSymbol{.owner = &owner,
                                                        .name = name,
                                                        .span = owner.span,
                                                        .modifiers = modifiers,
                                                        .origin = origin,
                                                        .arity = signature.parameters.size(),
                                                        .scope = &scope,
                                                        .signature = std::move(signature)});
  // No name reaches an initializer.
  if (origin != Origin::InstanceInitializer && origin != Origin::StaticInitializer) owner.methods.push_back(method);
  return *method;
}

void SymbolTable::enterMembers(ClassSymbol& symbol) {
  if (symbol.membersKnown) return;
  symbol.membersKnown = true;
  const ast::Class& syntax = *symbol.syntax;
  const TypeRef voidType = types_.primitive(ValueKind::Void);

  int ordinal = 0;
  for (const ast::EnumConstant& constant : syntax.constants) {
    addField({.owner = &symbol,
              .name = constant.name.text,
              .span = constant.name.span,
              .modifiers = kPublic | kStatic | kFinal | kEnum,
              .ordinal = ordinal++,
              .type = symbol.type});
  }
  for (const ast::Variable* component : syntax.components) enterField(symbol, *component, kPrivate | kFinal);
  bool initializesClass = !syntax.constants.empty();
  bool initializesInstance = false;
  for (const ast::FieldOrBlock& member : syntax.fieldsAndBlocks) {
    if (member.field != nullptr)
      enterField(symbol, *member.field, symbol.isInterface() ? kPublic | kStatic | kFinal : 0);
    const bool isStatic = member.field != nullptr ? symbol.fields.back()->has(kStatic) : member.staticBlock;
    (isStatic ? initializesClass : initializesInstance) |= runsCode(member);
  }
  if (initializesClass) {
    symbol.staticInitializer = &addMethod(symbol, "<clinit>", kStatic, Origin::StaticInitializer, {.result = voidType});
  }
  if (initializesInstance) {
    symbol.instanceInitializer =
        &addMethod(symbol, kConstructorName, kPrivate | kSynthetic, Origin::InstanceInitializer, {.result = voidType});
  }

  for (const ast::Method* method : syntax.methods) enterMethod(symbol, *method);
  if (symbol.has(kEnum) && !symbol.name.empty()) {
    addMethod(symbol, "values", kPublic | kStatic, Origin::EnumValues, {.result = types_.arrayOf(symbol.type)});
    addMethod(symbol, "valueOf", kPublic | kStatic, Origin::EnumValueOf,
              {.parameters = {types_.string()}, .result = symbol.type});
  }
  if (symbol.has(kRecord)) enterRecordMembers(symbol);
  if (!symbol.isInterface() && !symbol.name.empty() &&
      std::ranges::none_of(symbol.methods, &MethodSymbol::isConstructor)) {
    addMethod(symbol, kConstructorName, symbol.has(kEnum) ? kPrivate : symbol.modifiers & ast::kAccess,
              Origin::DefaultConstructor, {.result = voidType});
  }
}

void SymbolTable::enterField(ClassSymbol& owner, const ast::Variable& syntax, Modifiers implied) {
  FieldSymbol& field = addField({.owner = &owner,
                                 .name = syntax.name.text,
                                 .span = syntax.name.span,
                                 .modifiers = syntax.modifiers.flags | implied,
                                 .syntax = &syntax});
  index_.note(*owner.bodyScope, {.span = field.span, .field = &field});
}

void SymbolTable::enterMethod(ClassSymbol& owner, const ast::Method& syntax) {
  Modifiers modifiers = syntax.modifiers.flags;
  if (owner.isInterface()) {
    if ((modifiers & kPrivate) == 0) modifiers |= kPublic;
    if ((modifiers & (kPrivate | kStatic | kDefault)) == 0) modifiers |= kAbstract;
  }
  if (syntax.result == nullptr && owner.has(kEnum)) modifiers |= kPrivate;
  if (syntax.compact && owner.syntax->varargsComponents) modifiers |= kVarargs;
  MethodSymbol* method = owner.methods.emplace_back(arena_.make<MethodSymbol>(
      MethodSymbol{.owner = &owner,
                   .name = syntax.result == nullptr ? kConstructorName : syntax.name.text,
                   .span = syntax.name.span,
                   .modifiers = modifiers,
                   .arity = syntax.compact ? owner.syntax->components.size() : syntax.parameters.size(),
                   .syntax = &syntax}));
  index_.note(*owner.bodyScope, {.span = method->span, .method = method});
}

void SymbolTable::enterRecordMembers(ClassSymbol& record) {
  const auto provide = [&](std::string_view name, Modifiers modifiers, Origin origin, const Types& parameters,
                           TypeRef result) {
    const bool declared = std::ranges::any_of(record.methods, [&](MethodSymbol* method) {
      return method->name == name &&
             std::ranges::equal(signatureOf(*method).parameters, parameters, [&](TypeRef a, TypeRef b) {
               return types_.isSame(types_.erasure(a), types_.erasure(b));
             });
    });
    if (!declared) addMethod(record, name, modifiers, origin, {.parameters = parameters, .result = result});
  };
  Types components;
  for (size_t i = 0; i < record.syntax->components.size(); ++i) {
    components.push_back(typeOf(*record.fields[i]));
    provide(record.fields[i]->name, kPublic, Origin::RecordAccessor, {}, components.back());
  }
  provide(kConstructorName, (record.modifiers & ast::kAccess) | (record.syntax->varargsComponents ? kVarargs : 0),
          Origin::RecordConstructor, components, types_.primitive(ValueKind::Void));
  provide("toString", kPublic | kFinal, Origin::RecordToString, {}, types_.string());
  provide("hashCode", kPublic | kFinal, Origin::RecordHashCode, {}, types_.primitive(ValueKind::Int));
  provide("equals", kPublic | kFinal, Origin::RecordEquals, {types_.object()}, types_.primitive(ValueKind::Boolean));
}

TypeRef SymbolTable::typeOf(FieldSymbol& field) {
  if (field.type == nullptr) {
    Scope& scope = extend(*field.owner->bodyScope);
    scope.isStatic = field.has(kStatic);
    field.type = resolve(*field.syntax->type, scope);
  }
  return field.type;
}

const Signature& SymbolTable::signatureOf(MethodSymbol& method) {
  Signature& signature = method.signature;
  if (signature.result != nullptr) return signature;
  const ast::Method& syntax = *method.syntax;
  Scope& boundary = extend(*method.owner->bodyScope);
  boundary.isStatic = method.has(kStatic);
  Scope& scope = extend(boundary);
  scope.typeParameters = &signature.typeParameters;
  signature.typeParameters = declareTypeParameters(syntax.typeParameters, scope);
  method.scope = &scope;
  for (const ast::Variable* parameter : syntax.compact ? method.owner->syntax->components : syntax.parameters) {
    signature.parameters.push_back(resolve(*parameter->type, scope));
  }
  for (const ast::Type* thrown : syntax.thrown) signature.thrown.push_back(resolve(*thrown, scope));
  signature.result = syntax.result != nullptr ? resolve(*syntax.result, scope) : types_.primitive(ValueKind::Void);
  return signature;
}

}  // namespace shufflelab::java
