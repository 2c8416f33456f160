#include "core/java/compiler/compilation.h"

#include <algorithm>
#include <stdexcept>

#include "core/java/compiler/emit/generator.h"
#include "core/java/compiler/flow/assignments.h"
#include "core/java/compiler/flow/checked_exceptions.h"
#include "core/java/compiler/model/absences.h"
#include "core/java/compiler/model/members.h"
#include "core/java/syntax/parser.h"
#include "core/java/vm/natives.h"

namespace shufflelab::java {
namespace {

// Projects hold copies of their framework's classes, to read or to patch for Windows. On a cluster those never load,
// since the framework's jars come first.
bool isCopyOfLibraryClass(const ast::Unit& unit, Library& library) {
  if (!unit.package.starts_with("org.apache.") || unit.classes.empty()) return false;
  const std::string_view simpleName = unit.classes.front()->name.text;
  const std::string name = unit.package + "." + std::string(simpleName);
  return library.find(name) != nullptr || isAbsentPackage(unit.package) ||
         std::ranges::contains(absentClassesNamed(simpleName), name);
}

// Of all files together. Every worker compiles them at every edit.
constexpr size_t kMaxSourceMegabytes = 8;

bool fits(const std::vector<SourceFile>& sources, std::vector<Diagnostic>& errors) {
  size_t bytes = 0;
  for (const SourceFile& source : sources) {
    bytes += source.text().size();
    if (bytes <= kMaxSourceMegabytes << 20) continue;
    errors.push_back(
        {.file = source.path(),
         .message = concat("With this file the sources are larger than ", std::to_string(kMaxSourceMegabytes),
                           " MB, the most that ShuffleLab compiles.")});
    return false;
  }
  return true;
}

}  // namespace

Compilation::Compilation(Library& library, const Natives& natives)
    : symbols_(library), checker_(symbols_), image_(*this, natives), loader_(symbols_, image_) {}

void Compilation::compileAhead(std::string_view className, std::string_view signature) {
  Class* type = findClass(className);
  if (type == nullptr) return;
  Method* method = signature.starts_with("<clinit>") ? &initializerOf(*type) : findMethod(*type, signature);
  if (method == nullptr || method->code != nullptr || (method->modifiers & (kAbstract | kNative)) != 0) return;
  method->code = compile(*method);
  // The library needs none of the checks that users' code gets.
  symbols_.checkTypeArguments();
  checker_.takeCheckedClasses();
}

std::vector<const Method*> Compilation::calledLibraryMethods() const {
  std::vector<const Method*> methods;
  for (const auto& [method, sites] : nullSites_) {
    if (method->owner->isLibrary && method->linkage.kind != Linkage::Kind::Unlinked) methods.push_back(method);
  }
  return methods;
}

void Compilation::addSources(std::vector<SourceFile> sources) {
  if (!fits(sources, errors_)) return;
  for (SourceFile& source : sources) {
    const ast::Unit& unit = *units_.emplace_back(parse(std::move(source), errors_));
    if (!isCopyOfLibraryClass(unit, symbols_.library())) symbols_.enterUserFile(unit);
  }
  const std::vector<ClassSymbol*> classes = symbols_.userClasses();
  for (ClassSymbol* symbol : classes) symbols_.supertypesOf(*symbol);
  for (ClassSymbol* symbol : classes) checker_.checkClass(*symbol);
  // After a syntax error parts of the program are missing, so what the checker says of it would mislead.
  if (!errors_.empty()) return;
  finishChecking();
  errors_ = symbols_.diagnostics().sorted();
}

void Compilation::finishChecking() {
  symbols_.checkTypeArguments();
  const std::vector<ClassSymbol*> classes = checker_.takeCheckedClasses();
  for (ClassSymbol* symbol : classes) {
    checkAssignments(symbols_, *symbol);
    checkExceptions(symbols_, *symbol);
  }
  for (ClassSymbol* symbol : classes) {
    std::vector<MethodSymbol*> methods = symbol->methods;
    methods.insert(methods.end(), {symbol->staticInitializer, symbol->instanceInitializer});
    for (MethodSymbol* method : methods) {
      if (method != nullptr && method->function != nullptr && symbols_.diagnostics().empty()) checkSize(*method);
    }
  }
}

void Compilation::checkSize(MethodSymbol& method) {
  const ClassSymbol& owner = *method.owner;
  // A register takes at least two characters of source, so only a long body need be tried.
  const Span body = method.syntax != nullptr ? method.syntax->span : owner.isLambda() ? owner.span : owner.syntax->span;
  if (!owner.isLibrary() && !method.function->hasFinally && body.end - body.begin <= 2 * kMaxRegisters) return;
  Generator generator(symbols_, loader_, *method.function);
  if (generator.generate(false) != nullptr) return;
  symbols_.diagnostics().error(*owner.file, method.span,
                               generator.isTooLong()
                                   ? concat("This needs more than ", std::to_string(kMaxInstructions),
                                            " instructions: split it into smaller methods.")
                                   : concat("This needs more than ", std::to_string(kMaxRegisters),
                                            " variables and values at once: split it into smaller methods."));
}

void Compilation::verify(ClassSymbol& symbol, const Natives& natives) {
  checker_.takeCheckedClasses();
  checker_.checkClass(symbol);
  finishChecking();
  for (MethodSymbol* method : symbol.methods) {
    if (method->has(kNative) && natives.find(loader_.methodOf(*method)) == nullptr) {
      throw std::logic_error(concat("No native is bound to ", symbol.binaryName, ".", method->runtime->signature, "."));
    }
  }
  for (ClassSymbol* member : symbol.classes) verify(*member, natives);
}

Class* Compilation::findClass(std::string_view name) {
  ClassSymbol* symbol = symbols_.findByBinaryName(name);
  return symbol != nullptr ? &loader_.classOf(*symbol) : nullptr;
}

Method* Compilation::findMethod(Class& type, std::string_view signature) {
  ClassSymbol* owner = Loader::symbolOf(type);
  if (owner == nullptr) return nullptr;
  const std::string_view name = signature.substr(0, signature.find('('));
  for (MethodSymbol* method : symbols_.methodsNamed(*owner, name)) {
    if (name == signature || loader_.methodOf(*method).signature == signature) return &loader_.methodOf(*method);
  }
  return nullptr;
}

Method& Compilation::initializerOf(Class& type) { return loader_.methodOf(*Loader::symbolOf(type)->staticInitializer); }

std::unique_ptr<Code> Compilation::compile(Method& method) {
  Generator generator(symbols_, loader_, checker_.functionOf(Loader::symbolOf(method)));
  std::unique_ptr<Code> code = generator.generate(&method == Loader::symbolOf(method).bridge);
  nullSites_[&method] = generator.takeNullSites();
  return code;
}

Method* Compilation::dispatch(Class& receiver, Method& declared) {
  MethodSymbol& symbol = Loader::symbolOf(declared);
  if (receiver.symbol == nullptr || symbol.has(kPrivate)) return &declared;
  MethodSymbol* found = findImplementation(symbols_, *Loader::symbolOf(receiver), symbol);
  if (found == nullptr) return nullptr;
  return haveSameErasure(symbols_, *found, symbol) ? &loader_.methodOf(*found) : &loader_.bridgeOf(*found);
}

int Compilation::lineOf(const Method& method, uint32_t instruction) {
  const MethodSymbol& symbol = Loader::symbolOf(method);
  return symbol.owner->file->unit->source.lineOf(method.code != nullptr ? method.code->sourceOffsets[instruction]
                                                                        : symbol.span.begin);
}

std::string Compilation::describeNull(const Method& method, uint32_t instruction) {
  const auto known = nullSites_.find(&method);
  if (known == nullSites_.end()) return "";
  const std::vector<NullSite>& sites = known->second;
  const auto site = std::ranges::find(sites, instruction, &NullSite::instruction);
  return site != sites.end() ? java::describeNull(symbols_, *site) : "";
}

std::vector<Method*> Compilation::methodsOf(Class& type) {
  std::vector<Method*> methods;
  if (ClassSymbol* owner = Loader::symbolOf(type)) {
    for (MethodSymbol* method : symbols_.methodsOf(*owner)) methods.push_back(&loader_.methodOf(*method));
  }
  return methods;
}

std::vector<Class*> Compilation::parameterTypesOf(const Method& method) {
  std::vector<Class*> classes;
  for (const TypeRef parameter : Loader::symbolOf(method).signature.parameters)
    classes.push_back(&loader_.classOf(parameter));
  return classes;
}

Class& Compilation::resultTypeOf(const Method& method) {
  return loader_.classOf(Loader::symbolOf(method).signature.result);
}

Class& Compilation::typeOf(const Field& field) {
  return loader_.classOf(symbols_.typeOf(*Loader::symbolOf(*field.owner)->fields[&field - field.owner->fields.data()]));
}

Class* Compilation::enclosingClassOf(const Class& type) {
  const ClassSymbol* symbol = Loader::symbolOf(type);
  return symbol != nullptr && symbol->enclosing != nullptr ? &loader_.classOf(*symbol->enclosing) : nullptr;
}

}  // namespace shufflelab::java
