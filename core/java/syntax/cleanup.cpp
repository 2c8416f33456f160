#include "core/java/syntax/cleanup.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/java/common/utf.h"
#include "core/java/syntax/lexer.h"
#include "core/java/syntax/line_numbers.h"

namespace shufflelab::java {
namespace {

using namespace syntax;

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

// Returns how many there were.
int appendReplacingNoBreakSpaces(std::string_view text, std::string& out) {
  for (int count = 0;; ++count) {
    const size_t found = text.find(kNoBreakSpace);
    out += text.substr(0, found);
    if (found == std::string_view::npos) return count;
    out += ' ';
    text.remove_prefix(found + kNoBreakSpace.size());
  }
}

void replaceForeignSpaces(CleanedSource& cleaned) {
  const SourceFile source("", std::exchange(cleaned.text, {}));
  const std::string_view text = source.text();
  const auto textOf = [text](Span span) { return text.substr(span.begin, span.end - span.begin); };

  ErrorLog ignored(source);
  Lexer lexer(text, 0, ignored);
  std::string literals;
  int inLiterals = 0;
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    inLiterals += appendReplacingNoBreakSpaces(textOf(token.span), literals);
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
  cleaned.spaces += appendReplacingNoBreakSpaces(std::exchange(cleaned.text, {}), cleaned.text);
  cleaned.spacesInLiterals = inLiterals;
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
