#include "core/java/compiler/program.h"

#include <stdexcept>

#include "core/java/compiler/compilation.h"
#include "core/java/compiler/tools/completions.h"
#include "core/java/compiler/tools/declarations.h"
#include "core/java/compiler/tools/outline_builder.h"

namespace shufflelab::java {

Program::Program(std::vector<SourceFile> sources, Library& library, const Natives& natives)
    : Program(std::move(sources), std::make_unique<Compilation>(library, natives), natives) {}

Program::Program(std::vector<SourceFile> sources, std::unique_ptr<Compilation> begun, const Natives& natives)
    : natives_(natives), compilation_(std::move(begun)) {
  compilation_->addSources(std::move(sources));
}

Program::~Program() = default;

const std::vector<Diagnostic>& Program::errors() const { return compilation_->errors(); }

std::vector<std::string> Program::mainClasses() const {
  SymbolTable& symbols = compilation_->symbols();
  TypeSystem& types = symbols.types();
  std::vector<std::string> names;
  for (ClassSymbol* symbol : symbols.userClasses()) {
    for (MethodSymbol* method : symbols.methodsNamed(*symbol, "main")) {
      if (method->arity != 1 || !method->has(kPublic) || !method->has(kStatic)) continue;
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

std::optional<Declaration> Program::declarationAt(std::string_view path, Position position) const {
  SymbolTable& symbols = compilation_->symbols();
  const FileSymbol* file = symbols.findUserFile(path);
  return file != nullptr ? findDeclaration(symbols, *file, file->unit->source.offsetOf(position)) : std::nullopt;
}

std::vector<Completion> Program::completionsAt(std::string_view path, Position position) const {
  SymbolTable& symbols = compilation_->symbols();
  const FileSymbol* edited = symbols.findUserFile(path);
  if (edited == nullptr) return {};
  const uint32_t offset = edited->unit->source.offsetOf(position);
  for (const std::string_view ending : kStatementEndings) {
    std::vector<SourceFile> sources;
    for (const FileSymbol* file : symbols.userFiles()) {
      std::string text(file->unit->source.text());
      if (file == edited) text.insert(offset, ending);
      sources.emplace_back(file->unit->source.path(), std::move(text));
    }
    Compilation mended(symbols.library(), natives_);
    mended.addSources(std::move(sources));
    FileSymbol* file = mended.symbols().findUserFile(path);
    if (file == nullptr) break;  // The ending has made the sources too large.
    if (auto found = findCompletions(mended.symbols(), *file, offset)) return *found;
  }
  return {};
}

const SourceFile* Program::source(std::string_view path) const {
  const FileSymbol* file = compilation_->symbols().findUserFile(path);
  return file != nullptr ? &file->unit->source : nullptr;
}

Image& Program::image() { return compilation_->image(); }

std::string Program::verify(std::string_view className, Library& library, const Natives& natives) {
  try {
    Compilation compilation(library, natives);
    compilation.verify(compilation.symbols().libraryClass(className), natives);
    return {};
  } catch (const std::logic_error& fault) {
    return fault.what();
  }
}

}  // namespace shufflelab::java
