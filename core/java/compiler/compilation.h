#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "core/java/compiler/check/checker.h"
#include "core/java/compiler/emit/loader.h"
#include "core/java/compiler/emit/null_messages.h"
#include "core/java/compiler/model/symbol_table.h"
#include "core/java/vm/image.h"
#include "core/java/vm/linker.h"

namespace shufflelab::java {

// Runs the passes in order. Users' code is checked at once; the library's, and all bytecode, wait until the VM asks.
class Compilation final : public Linker {
 public:
  Compilation(Library& library, const Natives& natives);

  // Before the sources, if at all. It passes over what has no name to be found by, such as a lambda.
  void compileAhead(std::string_view className, std::string_view signature);
  // Only once.
  void addSources(std::vector<SourceFile> sources);
  [[nodiscard]] std::vector<const Method*> calledLibraryMethods() const;

  [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }
  SymbolTable& symbols() { return symbols_; }
  Image& image() { return image_; }
  // Holds a library class and its members to the rules of users' code, and compiles them. Throws std::logic_error.
  void verify(ClassSymbol& symbol, const Natives& natives);

  Class* findClass(std::string_view name) override;
  Method* findMethod(Class& type, std::string_view signature) override;
  Method& initializerOf(Class& type) override;
  std::unique_ptr<Code> compile(Method& method) override;
  Method* dispatch(Class& receiver, Method& declared) override;
  int lineOf(const Method& method, uint32_t instruction) override;
  std::string describeNull(const Method& method, uint32_t instruction) override;
  std::vector<Method*> methodsOf(Class& type) override;
  std::vector<Class*> parameterTypesOf(const Method& method) override;
  Class& resultTypeOf(const Method& method) override;
  Class& typeOf(const Field& field) override;
  Class* enclosingClassOf(const Class& type) override;

 private:
  // Flow analysis, and the limits of the VM, for the classes checked since the last call.
  void finishChecking();
  void checkSize(MethodSymbol& method);

  std::vector<std::unique_ptr<ast::Unit>> units_;
  std::vector<Diagnostic> errors_;
  SymbolTable symbols_;
  Checker checker_;
  Image image_;
  Loader loader_;
  std::unordered_map<const Method*, std::vector<NullSite>> nullSites_;
};

}  // namespace shufflelab::java
