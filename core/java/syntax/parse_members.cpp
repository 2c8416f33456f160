// Fields, methods, constructors and initializers, and the declarations of variables.

#include <string>
#include <utility>

#include "core/java/syntax/grammar.h"

namespace shufflelab::java::syntax {

using enum TokenKind;
using ClassKind = ast::Class::Kind;

namespace {

bool isInterface(const ast::Class& owner) {
  return owner.kind == ClassKind::Interface || owner.kind == ClassKind::Annotation;
}

struct ModifierRule {
  Modifiers allowed;
  std::string_view subject;
};

ModifierRule ruleFor(const ast::Class& owner, const ast::Method& method) {
  const Modifiers flags = method.modifiers.flags;
  if (method.result == nullptr) {
    return owner.kind == ClassKind::Enum ? ModifierRule{kPrivate, "An enum's constructor"}
                                         : ModifierRule{ast::kAccess, "A constructor"};
  }
  if ((flags & kAbstract) != 0) {
    return {kAbstract | kPublic | (isInterface(owner) ? 0 : kProtected), "An abstract method"};
  }
  if (!isInterface(owner)) {
    return {ast::kAccess | kStatic | kFinal | kSynchronized | kNative | kStrict, "A method of a class"};
  }
  if ((flags & kDefault) != 0) return {kDefault | kPublic | kStrict, "A default method"};
  return {kPublic | kPrivate | kStatic | kStrict, "A method of an interface"};
}

}  // namespace

void Parser::parseMember(ast::Class& owner) {
  if (accept(Semicolon)) return;
  if (at(Import) || at(Package)) {
    failMisplaced(peek().span, quoted(textOf(peek().span)) + " belongs at the top of the file, before any class.");
  }
  if (startsMisplacedStatement()) {
    failMisplaced(peek().span, "This statement must be inside a method. A class holds only declarations.");
  }
  const Header header = parseHeader();
  if (startsClass(0)) {
    owner.classes.push_back(parseClass(header));
  } else if (at(LeftBrace)) {
    parseInitializerBlock(owner, header);
  } else {
    std::vector<ast::TypeParameter> typeParameters = parseTypeParameters();
    dropAnnotations();
    const bool compact = owner.kind == ClassKind::Record && at(Identifier) && kindAt(1) == LeftBrace;
    const bool isConstructor = compact || (at(Identifier) && kindAt(1) == LeftParen);
    const ast::Type* type = isConstructor ? nullptr : parseTypeOrVoid();
    if (!isConstructor && typeParameters.empty() && kindAt(1) != LeftParen) {
      parseFields(owner, header, type);
      return;
    }
    auto* method = make<ast::Method>();
    method->typeParameters = std::move(typeParameters);
    method->result = type;
    method->compact = compact;
    parseMethod(owner, header, *method);
    afterMisplaced_ = false;
  }
}

bool Parser::startsMisplacedStatement() {
  switch (kindAt(0)) {
    case If:
    case Else:
    case For:
    case While:
    case Do:
    case Switch:
    case Try:
    case Catch:
    case Finally:
    case Return:
    case Throw:
    case Break:
    case Continue:
    case New:
    case This:
    case Super: return true;
    case Identifier: break;
    default: return false;
  }
  if (modifierAt(0) != 0) return false;
  const size_t end = skipType(0).value_or(0);
  const TokenKind next = kindAt(end);
  if (next == LeftParen) return end > 1 || kindAt(skipParentheses(end)) == Semicolon;
  return next == Assign || next == PlusPlus || next == MinusMinus || next == LeftBracket || operatorAt(end).assigns;
}

// After any modifiers.
bool Parser::startsMethod(size_t ahead) {
  if (kindAt(ahead) == Less) return true;
  const Ahead name = skipType(ahead);
  if (!name || kindAt(*name) != Identifier || kindAt(*name + 1) != LeftParen) return false;
  const TokenKind next = kindAt(skipParentheses(*name + 1));
  return next == LeftBrace || next == Throws;
}

void Parser::parseInitializerBlock(ast::Class& owner, const Header& header) {
  const bool isStatic = (header.modifiers.flags & kStatic) != 0;
  checkModifiers(header, kStatic, "An initializer block");
  if (isInterface(owner)) fail(peek().span, "An interface cannot have an initializer block.");
  if (owner.kind == ClassKind::Record && !isStatic) fail(peek().span, "A record's initializer block must be static.");
  owner.fieldsAndBlocks.push_back({.block = parseBlock(), .staticBlock = isStatic});
}

void Parser::parseFields(ast::Class& owner, const Header& header, const ast::Type* type) {
  if (at(Identifier) && (kindAt(1) == LeftBrace || kindAt(1) == Throws)) {
    advance();
    failMissing("A parameter list in '(' and ')'");
  }
  rejectVoid(type);
  if (isInterface(owner)) {
    checkModifiers(header, kPublic | kStatic | kFinal, "A field of an interface");
  } else {
    checkModifiers(header, ast::kAccess | kStatic | kFinal | kTransient | kVolatile, "A field");
  }
  if (owner.kind == ClassKind::Record && (header.modifiers.flags & kStatic) == 0) {
    fail(peek().span, "A record's fields are its components. Any other field must be static.");
  }
  for (const ast::Variable* field : parseDeclarators(header.modifiers, type)) {
    if (isInterface(owner) && field->initializer == nullptr) {
      log().report(field->name.span, "A field of an interface is a constant, so it needs a value.");
    }
    owner.fieldsAndBlocks.push_back({.field = field});
  }
  expectCloser(Semicolon);
}

// Name Parameters {'[' ']'} ['throws' Types] ['default' ElementValue] (Block | ';')
void Parser::parseMethod(ast::Class& owner, const Header& header, ast::Method& method) {
  method.modifiers = header.modifiers;
  const bool lacksResult =
      method.result == nullptr && (isInterface(owner) || withoutEscapes(textOf(peek().span)) != owner.name.text);
  if (lacksResult) {
    const std::string hint =
        owner.name.text.empty() || isInterface(owner)
            ? ""
            : " If it is meant as a constructor, its name must be " + quoted(owner.name.text) + ".";
    log().report(peek().span, "The method " + quoted(textOf(peek().span)) + " needs a return type." + hint);
  }
  const auto [allowed, subject] = ruleFor(owner, method);
  checkModifiers(header, allowed, subject);

  method.name = parseName();
  bool varargs = false;
  if (!method.compact) method.parameters = parseParameters(varargs);
  if (varargs) method.modifiers.flags |= kVarargs;
  if (method.result != nullptr) method.result = parseDimensions(method.result);
  if (at(Throw)) log().report(peek().span, "A method's header lists its exceptions after 'throws', not 'throw'.");
  if (accept(Throws) || accept(Throw)) method.thrown = parseTypes(Comma);
  if (owner.kind == ClassKind::Annotation && accept(Default)) dropElementValue();
  parseMethodBody(method);
  finish(&method, header.begin);
  if (!lacksResult) owner.methods.push_back(&method);
}

void Parser::parseMethodBody(ast::Method& method) {
  if (at(Semicolon) && kindAt(1) == LeftBrace && (method.modifiers.flags & (kAbstract | kNative)) == 0) {
    log().report(advance().span, "This ';' cuts the method off from its body. Remove it.");
  }
  if (accept(Semicolon)) return;
  if (!at(LeftBrace)) failMissing("A '{' or a ';'");
  const uint32_t begin = here();
  if (bodies_ == Bodies::Skip) {
    skipBlockUnread();
  } else {
    method.parsedBody = parseBody(method);
  }
  method.hasBody = true;
  method.bodySpan = spanFrom(begin);
}

const ast::Block* Parser::parseBody(const ast::Method& method) {
  if (method.result == nullptr) constructorCallIndex_ = index() + 1;
  return parseBlock();
}

std::vector<const ast::Variable*> Parser::parseParameters(bool& varargs) {
  std::vector<const ast::Variable*> parameters;
  expect(LeftParen);
  if (accept(RightParen)) return parameters;
  do {
    if (varargs) log().report(parameters.back()->name.span, "Only the last parameter can have '...'.");
    if (const ast::Variable* parameter = parseParameter(varargs)) parameters.push_back(parameter);
  } while (accept(Comma));
  if (at(Identifier) || isPrimitiveOrVoid(kindAt(0))) failMissing("A ',' or a ')'");
  expectCloser(RightParen);
  return parameters;
}

// Null for a receiver, as in `void run(Task this)`, which declares nothing.
ast::Variable* Parser::parseParameter(bool& varargs) {
  const ast::ModifierList modifiers = parseVariableModifiers();
  const ast::Type* type = parseType();
  dropAnnotations();
  if (at(Identifier) && kindAt(1) == Dot && kindAt(2) == This) skip(2);
  if (accept(This)) return nullptr;
  if (at(Comma) || at(RightParen)) fail(type->span, "A parameter needs both a type and a name.");
  varargs = accept(Ellipsis);
  return parseDeclarator(modifiers, varargs ? arrayOf(type) : type);
}

ast::ModifierList Parser::parseVariableModifiers() {
  Header header = parseHeader();
  checkModifiers(header, kFinal, "A local variable or parameter");
  return std::move(header.modifiers);
}

// Name {'[' ']'}
ast::Variable* Parser::parseDeclarator(const ast::ModifierList& modifiers, const ast::Type* type) {
  auto* variable = make<ast::Variable>();
  variable->modifiers = modifiers;
  if (!at(LeftBracket)) variable->name = parseName();
  variable->type = parseDimensions(type);
  if (at(LeftBracket)) fail(peek(1).span, "An array's length belongs after 'new', not in its declaration.");
  return variable;
}

// Declarator ['=' Initializer] {',' Declarator ['=' Initializer]}
std::vector<const ast::Variable*> Parser::parseDeclarators(const ast::ModifierList& modifiers, const ast::Type* type) {
  std::vector<const ast::Variable*> variables;
  do {
    ast::Variable* variable = parseDeclarator(modifiers, type);
    if (accept(Assign)) variable->initializer = parseInitializer();
    variables.push_back(variable);
  } while (accept(Comma));
  return variables;
}

}  // namespace shufflelab::java::syntax
