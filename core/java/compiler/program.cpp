#include "core/java/compiler/program.h"

#include <stdexcept>

#include "core/java/compiler/compilation.h"
#include "core/java/compiler/tools/outline_builder.h"

namespace shufflelab::java {

Program::Program(std::vector<SourceFile> sources, Library& library, const Natives& natives)
    : compilation_(std::make_unique<Compilation>(std::move(sources), library, natives)) {}

Program::~Program() = default;

const std::vector<Diagnostic>& Program::errors() const { return compilation_->errors(); }

std::vector<std::string> Program::mainClasses() const {
  SymbolTable& symbols = compilation_->symbols();
  TypeSystem& types = symbols.types();
  std::vector<std::string> names;
  for (ClassSymbol* symbol : symbols.userClasses()) {
    for (MethodSymbol* method : symbols.methodsOf(*symbol)) {
      if (method->name != "main" || method->arity != 1 || !method->has(kPublic) || !method->has(kStatic)) continue;
      const Signature& signature = symbols.signatureOf(*method);
      if (signature.result->is(ValueKind::Void) &&
          types.isSame(signature.parameters[0], types.arrayOf(types.string()))) {
        names.push_back(symbol->binaryName);
      }
    }
  }
  return names;
}

Outline Program::outline() const { return buildOutline(compilation_->symbols()); }

Image& Program::image() { return compilation_->image(); }

std::string Program::verify(std::string_view className, Library& library, const Natives& natives) {
  try {
    Compilation compilation({}, library, natives);
    compilation.verify(compilation.symbols().libraryClass(className), natives);
    return {};
  } catch (const std::logic_error& fault) {
    return fault.what();
  }
}

}  // namespace shufflelab::java
