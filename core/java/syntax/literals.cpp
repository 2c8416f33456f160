#include "core/java/syntax/literals.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

#include "core/java/common/utf.h"
#include "core/java/syntax/characters.h"

namespace shufflelab::java::syntax {
namespace {

// The functions on numbers take lower-case text, and return what is wrong with it, to follow the number in a sentence.
using Fault = std::string_view;
constexpr Fault kMalformed = "is not a valid number.";

bool underscoresStandBetweenDigits(std::string_view number, unsigned radix) {
  const auto fits = [&](size_t i) { return i < number.size() && (number[i] == '_' || hexValueOf(number[i]) < radix); };
  for (size_t i = 1; i < number.size(); ++i) {
    if (number[i] == '_' && !(fits(i - 1) && fits(i + 1))) return false;
  }
  return true;
}

Fault readInteger(std::string_view digits, bool negated, ast::Literal& literal) {
  const bool isLong = digits.ends_with('l');
  if (isLong) digits.remove_suffix(1);
  literal.type = isLong ? ValueKind::Long : ValueKind::Int;

  int radix = digits.size() > 1 && digits[0] == '0' ? 8 : 10;
  if (digits.starts_with("0x") || digits.starts_with("0b")) {
    radix = digits[1] == 'x' ? 16 : 2;
    digits.remove_prefix(2);
  }
  uint64_t value = 0;
  const char* const last = std::to_address(digits.end());
  const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, value, radix);
  if (end != last || digits.empty()) {
    return radix == 8 && isDigit(*end) ? "starts with 0, so it is octal and cannot hold an 8 or a 9." : kMalformed;
  }

  uint64_t greatest = isLong ? UINT64_MAX : UINT32_MAX;
  if (radix == 10) greatest = (greatest / 2) + (negated ? 1 : 0);
  if (error != std::errc{} || value > greatest) {
    return isLong || error != std::errc{} ? "is too large for a long." : "is too large for an int. A long ends with L.";
  }
  literal.integer = isLong ? static_cast<int64_t>(value) : static_cast<int32_t>(value);
  return {};
}

Fault readReal(std::string number, bool isHex, ast::Literal& literal) {
  const bool isFloat = number.ends_with('f');
  if (isFloat || number.ends_with('d')) number.pop_back();
  literal.type = isFloat ? ValueKind::Float : ValueKind::Double;

  char* end = nullptr;
  literal.real = isFloat ? std::strtof(number.c_str(), &end) : std::strtod(number.c_str(), &end);
  const size_t exponent = number.find(isHex ? 'p' : 'e');
  if (*end != '\0' || (isHex && exponent == std::string::npos)) return kMalformed;
  if (std::isinf(literal.real)) return isFloat ? "is too large for a float." : "is too large for a double.";
  if (literal.real == 0 && number.find_first_not_of("0x.") < exponent) {
    return isFloat ? "is too small for a float." : "is too small for a double.";
  }
  return {};
}

Fault readNumber(std::string_view spelling, bool negated, ast::Literal& literal) {
  std::string number = spelling.contains('\\') ? withoutEscapes(spelling) : std::string(spelling);
  for (char& c : number) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  const bool isHex = number.starts_with("0x");
  if (!underscoresStandBetweenDigits(number, isHex ? 16 : 10)) return "has an underscore that is not between digits.";
  std::erase(number, '_');
  const bool isReal = number.find_first_of(isHex ? ".p" : ".edf") != std::string::npos;
  return isReal ? readReal(std::move(number), isHex, literal) : readInteger(number, negated, literal);
}

struct Placed {
  char32_t value;
  Span span;
};
using Characters = std::span<const Placed>;

// Every line end becomes one '\n'.
std::vector<Placed> charactersIn(std::string_view text, Span span) {
  std::vector<Placed> characters;
  characters.reserve(span.end - span.begin);
  char32_t previous = 0;
  for (uint32_t offset = span.begin; offset < span.end;) {
    const auto [value, end] = characterAt(text, offset);
    if (value != '\n' || previous != '\r') characters.push_back({value == '\r' ? U'\n' : value, {offset, end}});
    previous = value;
    offset = end;
  }
  return characters;
}

// As Character.isWhitespace, within a line.
bool isWhiteSpace(const Placed& character) {
  const char32_t c = character.value;
  const bool noBreak = c == 0xA0 || c == 0x2007 || c == 0x202F;
  return isBlank(c) || c == '\v' || (isForeignSpace(c) && !noBreak);
}

size_t indentOf(Characters line) { return std::ranges::find_if_not(line, isWhiteSpace) - line.begin(); }

std::vector<Characters> linesOf(Characters rest) {
  std::vector<Characters> lines;
  while (true) {
    const auto end = std::ranges::find(rest, U'\n', &Placed::value);
    lines.emplace_back(rest.begin(), end);
    if (end == rest.end()) return lines;
    rest = {end + 1, rest.end()};
  }
}

std::vector<Placed> withoutIncidentalSpace(std::span<const Characters> lines) {
  size_t margin = indentOf(lines.back());
  for (const Characters line : lines) {
    if (indentOf(line) < line.size()) margin = std::min(margin, indentOf(line));
  }
  std::vector<Placed> kept;
  for (Characters line : lines) {
    while (!line.empty() && isWhiteSpace(line.back())) line = line.first(line.size() - 1);
    if (!line.empty()) kept.insert(kept.end(), line.begin() + static_cast<ptrdiff_t>(margin), line.end());
    kept.push_back({'\n', {}});
  }
  kept.pop_back();
  return kept;
}

// Reads the escape whose backslash is just before `rest`, and returns how many characters it has after that.
size_t readEscape(Span backslash, Characters rest, std::u16string& out, ErrorLog& log) {
  constexpr std::u32string_view kLetters = U"btnfrs\"'\\";
  constexpr std::u16string_view kMeanings = u"\b\t\n\f\r \"'\\";
  const char32_t first = rest.empty() ? U' ' : rest[0].value;
  if (first == '\n') return 1;
  if (const size_t index = kLetters.find(first); index != std::u32string_view::npos) {
    out += kMeanings[index];
    return 1;
  }
  const size_t longest = std::min<size_t>(rest.size(), first <= '3' ? 3 : 2);
  size_t length = 0;
  unsigned octal = 0;
  for (; length < longest && hexValueOf(rest[length].value) < 8; ++length) {
    octal = (octal * 8) + hexValueOf(rest[length].value);
  }
  if (length == 0) {
    const std::string letter = first > ' ' && first < 0x7F ? std::string(1, static_cast<char>(first)) : "";
    log.report({backslash.begin, rest.empty() ? backslash.end : rest[0].span.end},
               "'\\" + letter + R"(' is not an escape that Java knows. For a backslash, write '\\)" + letter + "'.");
  }
  out += static_cast<char16_t>(octal);
  return length;
}

std::u16string unescape(Characters characters, ErrorLog& log) {
  std::u16string text;
  text.reserve(characters.size());
  for (size_t i = 0; i < characters.size(); ++i) {
    const auto [value, span] = characters[i];
    if (value == '\\') {
      i += readEscape(span, characters.subspan(i + 1), text, log);
    } else {
      appendCodePoint(text, orReplacement(value));
    }
  }
  return text;
}

std::u16string readQuoted(std::string_view text, Span span, ErrorLog& log) {
  const std::string_view spelling = text.substr(span.begin, span.end - span.begin);
  if (!spelling.contains('\\')) return toUtf16(spelling.substr(1, spelling.size() - 2));
  const std::vector<Placed> all = charactersIn(text, span);
  return unescape(Characters(all).subspan(1, all.size() - 2), log);
}

std::u16string readTextBlock(std::string_view text, Span span, ErrorLog& log) {
  constexpr size_t kQuotes = 3;
  const std::vector<Placed> all = charactersIn(text, span);
  const std::vector<Characters> lines = linesOf(Characters(all).subspan(kQuotes, all.size() - (2 * kQuotes)));
  if (lines.size() == 1 || indentOf(lines[0]) < lines[0].size()) {
    log.report({span.begin, all[kQuotes].span.begin}, R"(A text block's text must start on the line after its """.)");
    return {};
  }
  return unescape(withoutIncidentalSpace(std::span(lines).subspan(1)), log);
}

char16_t readCharacter(std::string_view text, Span span, ErrorLog& log) {
  const std::u16string units = readQuoted(text, span, log);
  if (units.size() == 1) return units[0];
  log.report(span, units.empty() ? "A character literal cannot be empty."
                                 : "Single quotes hold exactly one char. A string needs double quotes.");
  return 0;
}

}  // namespace

void readLiteral(std::string_view text, const Token& token, bool negated, ast::Literal& literal, ErrorLog& log) {
  const Span span = token.span;
  switch (token.kind) {
    case TokenKind::Number: {
      const std::string_view spelling = text.substr(span.begin, span.end - span.begin);
      const Fault fault = readNumber(spelling, negated, literal);
      if (!fault.empty()) log.report(span, quoted(spelling) + " " + std::string(fault));
      break;
    }
    case TokenKind::Character:
      literal.type = ValueKind::Char;
      literal.integer = readCharacter(text, span, log);
      break;
    case TokenKind::String:
    case TokenKind::TextBlock:
      literal.type = ValueKind::Reference;
      literal.text = token.kind == TokenKind::String ? readQuoted(text, span, log) : readTextBlock(text, span, log);
      break;
    case TokenKind::Null: literal.type = ValueKind::Void; break;
    default: literal.type = ValueKind::Boolean; literal.integer = token.kind == TokenKind::True ? 1 : 0;
  }
}

}  // namespace shufflelab::java::syntax
