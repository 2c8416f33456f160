#include "core/java/syntax/cleanup.h"

#include <utility>

#include "core/java/common/utf.h"
#include "core/java/syntax/lexer.h"
#include "core/java/syntax/line_numbers.h"

namespace shufflelab::java {
namespace {

using namespace syntax;

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

// Returns how many there were.
int replaceNoBreakSpaces(std::string& text) {
  std::string plain;
  std::string_view rest = text;
  int count = 0;
  for (size_t found = 0; (found = rest.find(kNoBreakSpace)) != std::string_view::npos; ++count) {
    plain.append(rest.substr(0, found)).append(" ");
    rest.remove_prefix(found + kNoBreakSpace.size());
  }
  text = plain.append(rest);
  return count;
}

void replaceForeignSpaces(CleanedSource& cleaned) {
  const SourceFile source("", std::exchange(cleaned.text, {}));
  const std::string_view text = source.text();
  const auto textOf = [text](Span span) { return text.substr(span.begin, span.end - span.begin); };

  ErrorLog ignored(source);
  Lexer lexer(text, 0, ignored);
  std::string literals;
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    if (isLiteral(token.kind)) literals += textOf(token.span);
  }

  bool noBreakBetweenTokens = false;
  uint32_t copied = 0;
  for (const Span space : lexer.foreignSpaces()) {
    if (textOf(space) == kNoBreakSpace) noBreakBetweenTokens = true;
    cleaned.text += textOf({copied, space.begin});
    if (!isZeroWidth(characterAt(text, space.begin).value)) cleaned.text += ' ';
    copied = space.end;
    ++cleaned.spaces;
  }
  cleaned.text += text.substr(copied);
  if (!noBreakBetweenTokens) return;
  cleaned.spaces += replaceNoBreakSpaces(cleaned.text);
  cleaned.spacesInLiterals = replaceNoBreakSpaces(literals);
}

std::string counted(int count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace

std::string CleanedSource::summary() const {
  std::string words;
  if (byteOrderMark) words += " Removed a byte order mark.";
  if (lineNumbers > 0) words += " Removed " + counted(lineNumbers, "line number") + ".";
  if (spaces > 0) {
    words += " Replaced " + counted(spaces, "no-break or other special space");
    words += spacesInLiterals > 0 ? ", " + std::to_string(spacesInLiterals) + " of them in quotes." : ".";
  }
  return words.empty() ? words : words.substr(1);
}

CleanedSource cleanCopiedSource(std::string_view text) {
  CleanedSource cleaned{.byteOrderMark = text.starts_with(kByteOrderMark)};
  while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  cleaned.text = text;
  cleaned.lineNumbers = removeLineNumbers(cleaned.text);
  if (!isAscii(cleaned.text)) replaceForeignSpaces(cleaned);
  return cleaned;
}

}  // namespace shufflelab::java
