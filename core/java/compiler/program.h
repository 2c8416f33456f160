#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/java/compiler/assistance.h"
#include "core/java/compiler/library.h"
#include "core/java/compiler/outline.h"
#include "core/java/syntax/source.h"
#include "core/java/vm/image.h"

namespace shufflelab::java {

class Compilation;

// A user's sources, checked against the library. The library and the natives must outlive it.
class Program {
 public:
  Program(std::vector<SourceFile> sources, Library& library, const Natives& natives);
  // `begun` has no sources yet.
  Program(std::vector<SourceFile> sources, std::unique_ptr<Compilation> begun, const Natives& natives);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  // In file and line order. A program with errors must not be run.
  [[nodiscard]] const std::vector<Diagnostic>& errors() const;
  // The binary names of the classes that declare `public static void main(String[])`.
  [[nodiscard]] std::vector<std::string> mainClasses() const;
  // As much as could be understood, even with errors.
  [[nodiscard]] Outline outline() const;
  [[nodiscard]] std::optional<Declaration> declarationAt(std::string_view path, Position position) const;
  // The names that could be typed there. The statement may be unfinished.
  [[nodiscard]] std::vector<Completion> completionsAt(std::string_view path, Position position) const;

  // Null if no source has this path.
  [[nodiscard]] const SourceFile* source(std::string_view path) const;

  Image& image();

  // Checks and compiles a whole top-level class of the library; returns its first fault, or nothing if it has none.
  static std::string verify(std::string_view className, Library& library, const Natives& natives);

 private:
  friend class HeadStart;

  const Natives& natives_;
  std::unique_ptr<Compilation> compilation_;
};

}  // namespace shufflelab::java
