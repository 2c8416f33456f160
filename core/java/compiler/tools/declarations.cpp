#include "core/java/compiler/tools/declarations.h"

#include <algorithm>

#include "core/java/compiler/model/tree.h"
#include "core/java/compiler/tools/outline_builder.h"

namespace shufflelab::java {
namespace {

std::string describeModifiers(Modifiers modifiers) {
  static constexpr std::pair<Modifiers, std::string_view> kWords[] = {
      {kPublic, "public "},     {kProtected, "protected "}, {kPrivate, "private "},
      {kAbstract, "abstract "}, {kStatic, "static "},       {kFinal, "final "}};
  std::string text;
  for (const auto& [flag, word] : kWords) {
    if ((modifiers & flag) != 0) text += word;
  }
  return text;
}

std::string describe(SymbolTable& symbols, ClassSymbol& symbol) {
  const std::string_view keyword = symbol.isInterface()  ? "interface "
                                   : symbol.has(kEnum)   ? "enum "
                                   : symbol.has(kRecord) ? "record "
                                                         : "class ";
  std::string text = concat(keyword, symbol.qualifiedName);
  if (!symbol.typeParameters.empty()) text += "<" + namesOf(symbol.typeParameters) + ">";
  Types interfaces;
  for (const TypeRef super : symbols.supertypesOf(symbol)) {
    if (super->symbol->isLibrary() && !super->symbol->has(kPublic)) continue;
    if (super->symbol->isInterface()) {
      interfaces.push_back(super);
    } else if (symbol.syntax->superclass != nullptr) {
      text += " extends " + nameOf(super);
    }
  }
  return interfaces.empty() ? text
                            : concat(text, symbol.isInterface() ? " extends " : " implements ", namesOf(interfaces));
}

std::string describe(SymbolTable& symbols, MethodSymbol& method) {
  const Signature& signature = symbols.signatureOf(method);
  // String's constructors are static methods, whose names no program can write.
  const bool constructs = method.isConstructor() || (method.owner->isLibrary() && method.name.starts_with('$'));
  std::string text = describeModifiers(method.modifiers & ~(constructs ? kStatic : 0));
  if (!signature.typeParameters.empty()) text += "<" + namesOf(signature.typeParameters) + "> ";
  text += constructs ? std::string(method.owner->name)
                     : concat(nameOf(signature.result), " ", method.owner->name, ".", method.name);
  text += describeParameters(method, signature.parameters);
  return signature.thrown.empty() ? text : concat(text, " throws ", namesOf(signature.thrown));
}

}  // namespace

std::string describeParameters(const MethodSymbol& method, const Types& types) {
  const bool areNamed = method.syntax != nullptr && !method.syntax->compact;
  std::string list;
  for (size_t i = 0; i < types.size(); ++i) {
    const bool spreads = method.has(kVarargs) && i + 1 == types.size() && types[i]->is(Type::Kind::Array);
    list += concat(i == 0 ? "" : ", ", spreads ? nameOf(types[i]->element) + "..." : nameOf(types[i]));
    if (areNamed) list += concat(" ", method.syntax->parameters[i]->name.text);
  }
  return "(" + list + ")";
}

std::optional<Declaration> findDeclaration(SymbolTable& symbols, const FileSymbol& file, uint32_t offset) {
  // In `new A()` the constructor is noted after the class, and says more.
  const auto& references = symbols.index().references;
  const auto found = std::find_if(references.rbegin(), references.rend(), [&](const auto& noted) {
    const auto& [where, reference] = noted;
    const Span span = reference.span;
    if (where != &file || offset < span.begin || offset > span.end || span.begin == span.end) return false;
    const bool isCreation = reference.method != nullptr && reference.method->isConstructor();
    return !isCreation || offset <= span.begin + reference.method->owner->name.size();
  });
  if (found == references.rend()) return std::nullopt;
  const SourceIndex::Reference name = found->second;
  const auto declared = [&](std::string text, const FileSymbol& home, Span span) {
    return Declaration{rangeOf(file, name.span), std::move(text),
                       home.isLibrary ? std::nullopt : std::optional(rangeOf(home, span))};
  };
  if (name.type != nullptr) return declared(describe(symbols, *name.type), *name.type->file, name.type->span);
  if (name.method != nullptr) {
    return declared(describe(symbols, *name.method), *name.method->owner->file, name.method->span);
  }
  if (name.local != nullptr)
    return declared(concat(nameOf(name.local->type), " ", name.local->name), file, name.local->span);
  FieldSymbol& field = *name.field;
  return declared(concat(describeModifiers(field.modifiers), nameOf(symbols.typeOf(field)), " ", field.owner->name, ".",
                         field.name),
                  *field.owner->file, field.span);
}

}  // namespace shufflelab::java
