#include "core/java/syntax/parser.h"

#include <stdexcept>
#include <string>
#include <utility>

#include "core/java/syntax/grammar.h"

namespace shufflelab::java {
namespace syntax {

void Parser::checkDepth(int depth) {
  if (depth <= kMaxNesting) return;
  if (std::exchange(reportedDepth_, true)) throw Abandoned{};
  failUnsupported(peek().span, "code that is nested or chained more than " + std::to_string(kMaxNesting) +
                                   " levels deep. Move part of it into a variable or a method");
}

ast::Name Parser::parseName() {
  const Token token = peek();
  const std::string_view spelling = textOf(token.span);
  if (accept(TokenKind::Identifier)) {
    return {token.hasEscapes ? *arena_.make<std::string>(withoutEscapes(spelling)) : spelling, token.span};
  }
  if (token.startsLine) failMissing("A name");
  if (token.kind == TokenKind::Number) fail(token.span, "A name cannot start with a digit.");
  if (isKeyword(token.kind)) fail(token.span, quoted(spelling) + " is a reserved word, so it cannot be a name.");
  failMissing("A name");
}

}  // namespace syntax

namespace {

template <class Read>
void readLibrary(const ast::Unit& unit, uint32_t offset, syntax::Bodies bodies, Read read) {
  syntax::ErrorLog log(unit.source);
  syntax::Parser parser(unit, offset, bodies, log);
  read(parser);
  if (log.errors().empty()) return;
  const Diagnostic& error = log.errors().front();
  throw std::logic_error(error.file + ":" + std::to_string(error.begin.line) + ":" +
                         std::to_string(error.begin.column) + ": " + error.message);
}

}  // namespace

std::unique_ptr<ast::Unit> parse(SourceFile source, std::vector<Diagnostic>& errors) {
  auto unit = std::make_unique<ast::Unit>(std::move(source));
  syntax::ErrorLog log(unit->source);
  syntax::Parser parser(*unit, 0, syntax::Bodies::Parse, log);
  parser.readAllAndRepairBraces();
  parser.parseUnit(*unit);
  errors.insert(errors.end(), log.errors().begin(), log.errors().end());
  return unit;
}

std::unique_ptr<ast::Unit> parseLazily(SourceFile source) {
  auto unit = std::make_unique<ast::Unit>(std::move(source));
  readLibrary(*unit, 0, syntax::Bodies::Skip, [&](syntax::Parser& parser) { parser.parseUnit(*unit); });
  return unit;
}

const ast::Block* bodyOf(const ast::Unit& unit, const ast::Method& method) {
  if (!method.hasBody || method.parsedBody != nullptr) return method.parsedBody;
  const ast::Block* body = nullptr;
  readLibrary(unit, method.bodySpan.begin, syntax::Bodies::Parse,
              [&](syntax::Parser& parser) { body = parser.parseBody(method); });
  return method.parsedBody = body;
}

}  // namespace shufflelab::java
