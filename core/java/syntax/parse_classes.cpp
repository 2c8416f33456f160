// Classes, interfaces, enums, records and annotation types.

#include <string>
#include <utility>

#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;
using ClassKind = ast::Class::Kind;

namespace {

constexpr Modifiers kOnAnyClass = kPublic | kProtected | kPrivate | kStatic | kStrict;
constexpr Modifiers kOnExtensible = kOnAnyClass | kAbstract | kSealed | kNonSealed;

struct ClassForm {
  ClassKind kind;
  Modifiers allowed;
  std::string_view subject;
};

ClassForm formOf(TokenKind first) {
  switch (first) {
    case Class: return {ClassKind::Class, kOnExtensible | kFinal, "A class"};
    case Interface: return {ClassKind::Interface, kOnExtensible, "An interface"};
    case Enum: return {ClassKind::Enum, kOnAnyClass, "An enum"};
    case At: return {ClassKind::Annotation, kOnAnyClass | kAbstract, "An annotation type"};
    default: return {ClassKind::Record, kOnAnyClass | kFinal, "A record"};
  }
}

bool isContextualKeyword(std::string_view word) {
  return word == "var" || word == "record" || word == "yield" || word == "sealed" || word == "permits";
}

}  // namespace

bool Parser::startsClass(size_t ahead) {
  const TokenKind kind = kindAt(ahead);
  if (kind == Class || kind == Interface || kind == Enum) return true;
  if (kind == At) return kindAt(ahead + 1) == Interface;
  return isWord(ahead, "record") && kindAt(ahead + 1) == Identifier &&
         (kindAt(ahead + 2) == LeftParen || kindAt(ahead + 2) == Less);
}

const ast::Class* Parser::parseClass(Header header) {
  const ClassForm form = formOf(advance().kind);
  if (form.kind == ClassKind::Annotation) advance();
  checkModifiers(header, form.allowed, form.subject);

  auto* declaration = make<ast::Class>();
  declaration->kind = form.kind;
  declaration->modifiers = std::move(header.modifiers);
  const ast::Name name = declaration->name = parseName();
  if (isContextualKeyword(name.text)) log().report(name.span, quoted(name.text) + " cannot be the name of a class.");
  if (at(Less) && form.kind == ClassKind::Enum) fail(peek().span, "An enum cannot have type parameters.");
  declaration->typeParameters = parseTypeParameters();
  if (form.kind == ClassKind::Record) declaration->components = parseParameters(declaration->varargsComponents);
  parseSupertypes(*declaration);
  parseClassBody(*declaration);
  return finish(declaration, header.begin);
}

// ['extends' Types] ['implements' Types] ['permits' Types]
void Parser::parseSupertypes(ast::Class& declaration) {
  const bool isInterface = declaration.kind == ClassKind::Interface;
  if (at(Extends)) {
    const Span keyword = advance().span;
    ast::Types types = parseTypes(Comma);
    if (isInterface) {
      declaration.interfaces = std::move(types);
    } else if (declaration.kind == ClassKind::Class) {
      declaration.superclass = types[0];
      if (types.size() > 1) log().report(types[1]->span, "A class can extend only one class.");
    } else {
      log().report(keyword, "Only a class or an interface can extend another.");
    }
  }
  if (at(Implements)) {
    const Span keyword = advance().span;
    if (isInterface) log().report(keyword, "An interface extends other interfaces: write 'extends' here.");
    declaration.interfaces = parseTypes(Comma);
    if (at(Extends)) fail(peek().span, "'extends' must come before 'implements'.");
  }
  if (isWord(0, "permits")) {
    const Span keyword = advance().span;
    if ((declaration.modifiers.flags & kSealed) == 0) log().report(keyword, "Only a sealed class can have 'permits'.");
    declaration.permitted = parseTypes(Comma);
  }
}

const ast::Class* Parser::parseAnonymousClass() {
  const uint32_t begin = here();
  auto* declaration = make<ast::Class>();
  declaration->name.span = peek().span;
  parseClassBody(*declaration);
  return finish(declaration, begin);
}

void Parser::parseClassBody(ast::Class& declaration) {
  const Level level(*this);
  const Span opener = peek().span;
  expect(LeftBrace);
  if (declaration.kind == ClassKind::Enum) parseEnumConstants(declaration);
  const bool outerAfterMisplaced = std::exchange(afterMisplaced_, false);
  while (!acceptEndOfBlock(opener)) recovering([&] { parseMember(declaration); });
  afterMisplaced_ = outerAfterMisplaced;
}

// [EnumConstant {',' EnumConstant}] [','] [';']
void Parser::parseEnumConstants(ast::Class& declaration) {
  recovering([&] {
    do {
      const size_t name = skipAnnotations(0);
      if (at(Semicolon) || at(RightBrace) || at(Comma) || modifierAt(name) != 0) continue;
      declaration.constants.push_back(parseEnumConstant());
    } while (accept(Comma));
    if (at(Identifier) && kindAt(1) != Identifier && kindAt(1) != LeftParen) failMissing("A ','");
    if (!at(RightBrace)) expectCloser(Semicolon);
  });
}

ast::EnumConstant Parser::parseEnumConstant() {
  const uint32_t begin = here();
  dropAnnotations();
  ast::EnumConstant constant{.name = parseName()};
  if (at(LeftParen)) constant.arguments = parseArguments();
  if (at(LeftBrace)) constant.body = parseAnonymousClass();
  constant.span = spanFrom(begin);
  return constant;
}

}  // namespace shufflelab::java::syntax
