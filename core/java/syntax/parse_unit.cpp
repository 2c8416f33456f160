// A file: its package, its imports and its top-level classes.

#include <string>
#include <utility>

#include "core/java/syntax/braces.h"
#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;

void Parser::parseUnit(ast::Unit& unit) {
  while (!at(End)) recovering([&] { parseTopLevel(unit); });
}

void Parser::parseTopLevel(ast::Unit& unit) {
  const Span first = peek().span;
  if (accept(Semicolon)) return;
  if (at(Import)) {
    if (!unit.classes.empty()) log().report(first, "Imports must come before the first class of a file.");
    unit.imports.push_back(parseImport());
    return;
  }
  if (at(RightBrace)) failMisplaced(first, kExtraBraceMessage);

  const Header header = parseHeader();
  if (at(Package)) {
    parsePackage(unit);
  } else if (startsClass(0)) {
    if (!closedEarly()) checkModifiers(header, ~(kPrivate | kProtected | kStatic), "A top-level class");
    unit.classes.push_back(parseClass(header));
  } else if ((isWord(0, "module") && kindAt(1) == Identifier) || (isWord(0, "open") && isWord(1, "module"))) {
    failUnsupported(peek().span, "module declarations");
  } else if (at(Invalid)) {
    throw Abandoned{};
  } else if (!unit.classes.empty()) {
    failMisplaced(first, "This code is outside the class. Move it inside, or look for a '}' too many above it.");
  } else if (startsMethod(0)) {
    failMisplaced(first, "A method must be inside a class.");
  } else if (header.modifiers.flags != 0 && at(Identifier) && kindAt(skipType(0).value_or(0)) != Identifier) {
    failMissing("The word 'class'");
  } else {
    failMisplaced(first, "This code must be inside a class. Only 'package' and 'import' lines come before one.");
  }
}

// Misplaced code comes in runs that have one cause, so only the first of a run is reported.
void Parser::failMisplaced(Span span, std::string_view message) {
  if (!std::exchange(afterMisplaced_, true) && !closedEarly()) log().reportBrace(span, message);
  throw Abandoned{};
}

// 'package' Name {'.' Name} ';'
void Parser::parsePackage(ast::Unit& unit) {
  const Span keyword = advance().span;
  if (!unit.package.empty() || !unit.imports.empty() || !unit.classes.empty()) {
    fail(keyword, "A file has one 'package' line, before its imports and classes.");
  }
  std::string package(parseName().text);
  while (accept(Dot)) package.append(".").append(parseName().text);
  expectCloser(Semicolon);
  unit.package = std::move(package);
  unit.packageSpan = spanFrom(keyword.begin);
}

// 'import' ['static'] Name {'.' Name} '.' (Name | '*') ';'
ast::Import Parser::parseImport() {
  const uint32_t begin = advance().span.begin;
  ast::Import declaration{.isStatic = accept(Static)};
  declaration.path.push_back(parseName());
  do {
    expect(Dot);
    declaration.wildcard = accept(Star);
    if (!declaration.wildcard) declaration.path.push_back(parseName());
  } while (!declaration.wildcard && at(Dot));
  expectCloser(Semicolon);
  declaration.span = spanFrom(begin);
  return declaration;
}

}  // namespace shufflelab::java::syntax
