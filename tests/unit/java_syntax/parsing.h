#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/java/syntax/parser.h"

namespace shufflelab::java {

struct Parsed {
  explicit Parsed(std::string text) : unit(parse({"A.java", std::move(text)}, errors)) {}

  // Each as "line:column: message".
  [[nodiscard]] std::vector<std::string> messages() const {
    std::vector<std::string> lines;
    lines.reserve(errors.size());
    for (const Diagnostic& error : errors) {
      lines.push_back(std::to_string(error.begin.line) + ":" + std::to_string(error.begin.column) + ": " +
                      error.message);
    }
    return lines;
  }
  [[nodiscard]] const ast::Class& firstClass() const { return *unit->classes.at(0); }
  [[nodiscard]] const ast::Stmts& statements() const { return bodyOf(*unit, *firstClass().methods.at(0))->statements; }
  [[nodiscard]] const ast::Expr& returned() const { return *statements().at(0)->as<ast::Return>().value; }

  std::vector<Diagnostic> errors;
  std::unique_ptr<ast::Unit> unit;
};

// The statements start at line 2, column 1.
inline Parsed parseStatements(const std::string& statements) {
  return Parsed("class A { void f() {\n" + statements + "\n} }");
}

inline Parsed parseReturning(const std::string& expression) { return parseStatements("return " + expression + ";"); }

}  // namespace shufflelab::java
