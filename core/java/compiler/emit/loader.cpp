#include "core/java/compiler/emit/loader.h"

#include <algorithm>

namespace shufflelab::java {

Class& Loader::classOf(TypeRef type) {
  type = symbols_.types().erasure(type);
  if (type->isPrimitive()) return image_.primitive(type->value);
  if (type->is(Type::Kind::Array)) return image_.arrayOf(classOf(type->element));
  return classOf(*(type->symbol != nullptr ? type : symbols_.types().object())->symbol);
}

Class& Loader::classOf(ClassSymbol& symbol) {
  if (symbol.runtime != nullptr) return *symbol.runtime;
  ClassDefinition definition{.name = symbol.binaryName,
                             .simpleName = std::string(symbol.name),
                             .sourcePath = symbol.file->unit->source.path(),
                             .modifiers = symbol.modifiers,
                             .isLibrary = symbol.isLibrary(),
                             .isLocal = symbol.isLocal,
                             .hasHiddenParameters = symbol.outerField != nullptr || !symbol.captures.empty(),
                             .symbol = &symbol};
  for (const TypeRef super : symbols_.supertypesOf(symbol)) {
    if (super->symbol->isInterface()) {
      definition.interfaces.push_back(&classOf(*super->symbol));
    } else if (!symbol.isInterface()) {
      definition.superclass = &classOf(*super->symbol);
    }
  }
  for (const FieldSymbol* field : symbols_.fieldsOf(symbol)) {
    // The syntax tells a primitive from a reference without loading the field's class.
    const ast::Type* written = field->type == nullptr ? field->syntax->type : nullptr;
    const ValueKind kind = written == nullptr                            ? field->type->value
                           : written->kind == ast::Type::Kind::Primitive ? written->primitive
                                                                         : ValueKind::Reference;
    definition.fields.push_back({.name = std::string(field->name), .kind = kind, .modifiers = field->modifiers});
  }
  definition.hasInitializer = symbol.staticInitializer != nullptr;
  definition.hasDefaultMethods =
      std::ranges::any_of(symbol.methods, [](MethodSymbol* method) { return method->has(kDefault); });
  symbol.runtime = &image_.define(std::move(definition));
  return *symbol.runtime;
}

Field& Loader::fieldOf(FieldSymbol& field) { return classOf(*field.owner).fields.at(field.index); }

Method& Loader::describe(MethodSymbol& symbol) {
  Method& method = *symbols_.arena().make<Method>();
  const Signature& signature = symbols_.signatureOf(symbol);
  method.owner = &classOf(*symbol.owner);
  method.name = symbol.name;
  method.modifiers = symbol.modifiers;
  method.result = signature.result->value;
  method.symbol = &symbol;
  if (!symbol.has(kStatic)) method.parameters.push_back(ValueKind::Reference);
  std::string list;
  for (const TypeRef parameter : signature.parameters) {
    method.parameters.push_back(parameter->value);
    list.append(list.empty() ? "" : ",").append(nameOf(symbols_.types().erasure(parameter)));
  }
  method.signature = concat(symbol.name, "(", list, ")");
  return method;
}

Method& Loader::methodOf(MethodSymbol& method) {
  if (method.runtime == nullptr) method.runtime = &describe(method);
  return *method.runtime;
}

Method& Loader::bridgeOf(MethodSymbol& method) {
  if (method.bridge == nullptr) {
    method.bridge = &describe(method);
    method.bridge->modifiers &= ~kNative;
  }
  return *method.bridge;
}

}  // namespace shufflelab::java
