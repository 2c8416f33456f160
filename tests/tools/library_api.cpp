// Prints what users' code can see of the library, in the format of tests/reference/ListApi.java.

#include <algorithm>
#include <iostream>
#include <set>
#include <string>

#include "core/java/compiler/model/exception_types.h"
#include "core/java/compiler/model/symbol_table.h"
#include "core/job/engine.h"

namespace shufflelab::java {
namespace {

// Type variables have no name here, since theirs do not matter to a caller.
std::string spell(TypeRef type) {
  if (type->is(Type::Kind::Variable)) return "_";
  if (type->is(Type::Kind::Array)) return spell(type->element) + "[]";
  if (type->element != nullptr) return (type->superBound ? "-" : "+") + spell(type->element);
  if (type->arguments.empty()) return nameOf(type);
  std::string text;
  for (const TypeRef argument : type->arguments) text += (text.empty() ? "<" : ",") + spell(argument);
  return concat(type->symbol->name, text, ">");
}

std::string spell(Modifiers modifiers) {
  return concat((modifiers & kProtected) != 0 ? "protected " : "", (modifiers & kStatic) != 0 ? "static " : "");
}

void print(SymbolTable& symbols, const ClassSymbol& owner, MethodSymbol& method) {
  const Signature& signature = symbols.signatureOf(method);
  const bool constructs = method.isConstructor() || method.name == "$new";
  std::string erased;
  std::string generic;
  for (const TypeRef parameter : signature.parameters) {
    erased += (erased.empty() ? "" : ",") + nameOf(symbols.types().erasure(parameter));
    generic += (generic.empty() ? "" : ",") + spell(parameter);
  }
  if (method.has(kVarargs)) erased.replace(erased.size() - 2, 2, "...");
  std::set<std::string> thrown;
  for (const TypeRef type : signature.thrown) {
    if (isCheckedException(symbols, type)) thrown.insert(spell(type));
  }
  std::cout << owner.binaryName << '\t' << (constructs ? kConstructorName : method.name) << '(' << erased << ")\t"
            << spell(method.modifiers & ~(constructs ? kStatic : 0)) << (constructs ? "void" : spell(signature.result))
            << '(' << generic << ')';
  for (const std::string& name : thrown) std::cout << ' ' << name;
  std::cout << '\n';
}

void print(SymbolTable& symbols, ClassSymbol& symbol) {
  std::cout << symbol.binaryName << '\t' << (symbol.has(kPublic | kProtected) ? "class" : "hidden") << '\t';
  for (const TypeRef super : symbols.supertypesOf(symbol)) std::cout << super->symbol->binaryName << ' ';
  std::cout << '\n';
  for (FieldSymbol* field : symbols.fieldsOf(symbol)) {
    if (!field->has(kPublic | kProtected)) continue;
    std::cout << symbol.binaryName << '\t' << field->name << '\t' << spell(field->modifiers)
              << spell(symbols.typeOf(*field)) << '\n';
  }
  for (MethodSymbol* method : symbols.methodsOf(symbol)) {
    if (method->has(kPublic | kProtected)) print(symbols, symbol, *method);
  }
  for (ClassSymbol* member : symbol.classes) {
    if (member->has(kPublic | kProtected)) std::cout << symbol.binaryName << '\t' << member->name << "\t\n";
    print(symbols, *member);
  }
}

}  // namespace
}  // namespace shufflelab::java

int main() try {
  using namespace shufflelab;
  job::Engine engine;
  java::SymbolTable symbols(engine.library());
  for (const std::string_view name : engine.library().names()) java::print(symbols, symbols.libraryClass(name));
} catch (const std::exception& fault) {
  std::cerr << fault.what() << "\n";
  return 1;
}
