#include "core/java/compiler/tools/outline_builder.h"

#include <algorithm>

#include "core/java/common/utf.h"
#include "core/java/compiler/check/constants.h"
#include "core/java/compiler/model/members.h"
#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {
namespace {

std::vector<std::string> qualifiedNames(const Types& types) {
  std::vector<std::string> names;
  for (const TypeRef type : types) names.push_back(nameOf(type, Naming::Qualified));
  return names;
}

Outline::File describeFile(const FileSymbol& file) {
  const ast::Unit& unit = *file.unit;
  Outline::File described{.path = unit.source.path(), .package = unit.package};
  if (!unit.package.empty()) described.packageRange = rangeOf(file, unit.packageSpan);
  for (const ast::Import& import : unit.imports) {
    described.imports.push_back(
        {pathOf(import, import.path.size()) + (import.wildcard ? ".*" : ""), rangeOf(file, import.span)});
  }
  return described;
}

Outline::Class describeClass(SymbolTable& symbols, ClassSymbol& symbol) {
  const FileSymbol& file = *symbol.file;
  Outline::Class described{symbol.qualifiedName, symbol.binaryName, symbol.modifiers,
                           rangeOf(file, symbol.syntax->span)};
  std::vector<ClassSymbol*> ancestors;
  symbols.collectAncestors(symbol, ancestors);
  for (ClassSymbol* ancestor : ancestors) {
    if (ancestor == &symbol) continue;
    described.supertypes.push_back(
        {ancestor->qualifiedName, qualifiedNames(symbols.types().asSuper(symbol.type, *ancestor)->arguments)});
  }
  for (FieldSymbol* field : symbols.fieldsOf(symbol)) {
    if (field->has(kSynthetic)) continue;
    described.fields.push_back({std::string(field->name),
                                nameOf(symbols.typeOf(*field), Naming::Qualified),
                                {},
                                field->modifiers,
                                rangeOf(file, field->span)});
  }
  for (MethodSymbol* method : symbols.methodsOf(symbol)) {
    const Signature& signature = symbols.signatureOf(*method);
    described.methods.push_back({std::string(method->name), nameOf(signature.result, Naming::Qualified),
                                 qualifiedNames(signature.parameters), method->modifiers,
                                 rangeOf(file, method->syntax != nullptr ? method->syntax->span : method->span),
                                 !findOverridden(symbols, *method).empty()});
  }
  return described;
}

Outline::Argument describeArgument(const FileSymbol& file, Span span, const tree::Expr* value) {
  Outline::Argument described{.range = rangeOf(file, span)};
  if (value == nullptr) return described;
  described.type = nameOf(value->type, Naming::Qualified);
  if (value->is(tree::Expr::Kind::ClassLiteral)) described.classLiteral = nameOf(value->subject, Naming::Qualified);
  if (value->is(tree::Expr::Kind::Constant)) {
    described.constant = toUtf8(textOf(value->constant, value->type->value));
  }
  return described;
}

Outline::Call describeCall(const SourceIndex::Call& call) {
  const FileSymbol& file = *call.scope->file;
  const auto* invocation = call.syntax->tryAs<ast::Call>();
  const auto* statement = call.statement != nullptr ? call.statement->tryAs<ast::ExpressionStmt>() : nullptr;
  Outline::Call described{
      .owner = call.method->owner->qualifiedName,
      .method = std::string(invocation != nullptr ? call.method->name : kConstructorName),
      .enclosingClass = call.scope->owner->qualifiedName,
      .range = rangeOf(file, call.syntax->span),
      .statement = rangeOf(file, call.statement != nullptr ? call.statement->span : call.syntax->span),
      .wholeStatement = statement != nullptr && statement->expression == call.syntax};
  if (invocation != nullptr && invocation->target != nullptr)
    described.receiver = rangeOf(file, invocation->target->span);
  const ast::Exprs& arguments = invocation != nullptr ? invocation->arguments : call.syntax->as<ast::New>().arguments;
  for (size_t i = 0; i < arguments.size(); ++i)
    described.arguments.push_back(describeArgument(file, arguments[i]->span, call.arguments[i]));
  return described;
}

}  // namespace

SourceRange rangeOf(const FileSymbol& file, Span span) {
  const SourceFile& source = file.unit->source;
  return {source.path(), source.positionOf(span.begin), source.positionOf(span.end)};
}

Outline buildOutline(SymbolTable& symbols) {
  Outline outline;
  for (ClassSymbol* symbol : symbols.userClasses()) outline.classes.push_back(describeClass(symbols, *symbol));
  std::vector<SourceIndex::Call> calls = symbols.index().calls;
  std::ranges::stable_sort(calls, {}, [](const SourceIndex::Call& call) { return call.syntax->span.begin; });
  for (const FileSymbol* file : symbols.userFiles()) {
    outline.files.push_back(describeFile(*file));
    for (const SourceIndex::Call& call : calls) {
      if (call.scope->file == file && call.method->owner->isLibrary()) outline.calls.push_back(describeCall(call));
    }
  }
  return outline;
}

}  // namespace shufflelab::java
