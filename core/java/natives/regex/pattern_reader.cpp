#include "core/java/natives/regex/pattern_reader.h"

#include "core/java/common/utf.h"
#include "core/java/natives/regex/named_sets.h"
#include "core/java/natives/regex/syntax.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java::regex {
namespace {

using namespace std::string_view_literals;

// Parsing, compiling and searching recurse.
constexpr int kMaxNesting = 100;

int32_t asciiDigit(char32_t c, int32_t radix) { return c < 0x80 ? unicode::digit(c, radix) : -1; }
bool isAsciiLetterOrDigit(char32_t c) { return asciiDigit(c, 36) >= 0; }

std::u32string withoutQuotes(std::u16string_view pattern, bool isAllQuoted) {
  std::u32string text;
  bool isQuoted = isAllQuoted;
  for (size_t next = 0; next < pattern.size();) {
    if (!isAllQuoted && pattern.substr(next).starts_with(isQuoted ? u"\\E" : u"\\Q")) {
      isQuoted = !isQuoted;
      next += 2;
      // A quoted digit must not extend an escape before it.
      if (isQuoted && next < pattern.size() && asciiDigit(pattern[next], 10) >= 0) text += U"\\x3";
      continue;
    }
    char32_t c = unicode::nextCodePoint(pattern, next);
    if (isQuoted && c < 0x80 && !isAsciiLetterOrDigit(c)) text += '\\';
    text += c;
    if (!isQuoted && c == '\\' && next < pattern.size()) text += unicode::nextCodePoint(pattern, next);
  }
  return text;
}

std::string describeUnknownProperty(const std::string& name) {
  size_t equals = name.find('=');
  if (equals == std::string::npos) return "Unknown character property name {" + name + "}";
  return "Unknown Unicode property {name=<" + name.substr(0, equals) + ">, value=<" + name.substr(equals + 1) + ">}";
}

}  // namespace

PatternReader::Nesting::Nesting(PatternReader& reader) : reader_(reader) {
  if (++reader.depth_ > kMaxNesting)
    throw Unsupported{"nesting deeper than " + std::to_string(kMaxNesting) + " levels"};
}

PatternReader::PatternReader(std::u16string_view pattern, int32_t flags)
    : text_(withoutQuotes(pattern, (flags & kLiteral) != 0)), flags_(flags) {}

char32_t PatternReader::peek() {
  while ((flags_ & kComments) != 0 && U"# \t\n\v\f\r"sv.contains(peekRaw())) {
    if (takeRaw() != '#') continue;
    CodePointSet terminators = lineTerminators(flags_);
    while (peekRaw() != kEnd && !terminators.contains(peekRaw())) ++position_;
  }
  return peekRaw();
}

char32_t PatternReader::take() {
  peek();
  return takeRaw();
}

bool PatternReader::accept(char32_t expected) { return peek() == expected && takeRaw() == expected; }

char32_t PatternReader::peekRaw(size_t ahead) const {
  return position_ + ahead < text_.size() ? text_[position_ + ahead] : kEnd;
}

char32_t PatternReader::takeRaw() {
  char32_t c = peekRaw();
  ++position_;
  return c;
}

void PatternReader::fail(std::string description) const {
  throw SyntaxError{std::move(description), static_cast<int32_t>(position_) - 1};
}

void PatternReader::failAtNext(std::string description) const {
  throw SyntaxError{std::move(description), static_cast<int32_t>(position_)};
}

CodePointSet PatternReader::readSet() {
  if (accept('[')) return readClass();
  if (std::optional<CodePointSet> set = readClassEscape()) return *set;
  return characterSet(readCharacter(), flags_);
}

// class = "[" ["^"] union {"&&" union} "]"
CodePointSet PatternReader::readClass() {
  Nesting nesting(*this);
  bool isNegated = peekRaw() == '^' && accept('^');
  std::optional<CodePointSet> set;
  for (bool isFirst = true; isFirst || !accept(']'); isFirst = false) {
    if (!isFirst) position_ += 2;
    size_t start = position_;
    CodePointSet operand = readClassUnion(isFirst);
    if (position_ > start) set = set ? set->intersection(operand) : operand;
  }
  if (!set) throw SyntaxError{"Bad class syntax", static_cast<int32_t>(position_) - 2};
  return isNegated ? set->complement() : *set;
}

// Stops before "&&" or "]". A "]" that comes first in a class is a plain character.
CodePointSet PatternReader::readClassUnion(bool isFirst) {
  CodePointSet set;
  for (; (peek() != ']' || isFirst) && (peek() != '&' || peekRaw(1) != '&'); isFirst = false) {
    if (peek() == kEnd) fail("Unclosed character class");
    set.add(accept('[') ? readClass() : readClassItem());
  }
  return set;
}

CodePointSet PatternReader::readClassItem() {
  if (std::optional<CodePointSet> set = readClassEscape()) return *set;
  char32_t first = readCharacter();
  if (peek() != '-' || peekRaw(1) == '[' || peekRaw(1) == ']') return characterSet(first, flags_);
  takeRaw();
  char32_t last = readClassEscape() ? kEnd : readCharacter();
  if (last == kEnd || last < first) fail("Illegal character range");
  return rangeSet(first, last, flags_);
}

// Takes nothing unless an escape such as \d or \p{L} comes next.
std::optional<CodePointSet> PatternReader::readClassEscape() {
  if (peek() != '\\') return std::nullopt;
  char32_t letter = peekRaw(1);
  if (letter == 'p' || letter == 'P') {
    position_ += 2;
    return letter == 'p' ? readProperty() : readProperty().complement();
  }
  std::optional<CodePointSet> set = escapeSet(letter, flags_);
  if (set) position_ += 2;
  return set;
}

CodePointSet PatternReader::readProperty() {
  std::u16string name;
  if (accept('{')) {
    for (char32_t c = take(); c != '}'; c = take()) {
      if (c == kEnd) fail("Unclosed character family");
      appendCodePoint(name, c);
    }
    if (name.empty()) fail("Empty character family");
  } else {
    char32_t letter = take();
    appendCodePoint(name, letter == kEnd ? 0 : letter);
  }
  std::optional<CodePointSet> set = propertySet(toUtf8(name), flags_);
  if (!set) fail(describeUnknownProperty(toUtf8(name)));
  return *set;
}

char32_t PatternReader::readCharacter() {
  if (!accept('\\')) return take();
  char32_t c = takeRaw();
  if (size_t index = U"tnrfae"sv.find(c); index != std::u32string_view::npos) return U"\t\n\r\f\a\x1b"[index];
  switch (c) {
    case kEnd: fail("Unescaped trailing backslash");
    case '0': return readOctal();
    case 'x': return readHex();
    case 'u': return readUtf16();
    case 'N': throw Unsupported{"characters by name, \\N{...}"};
    case 'c':
      if (peekRaw() == kEnd) fail("Illegal control escape sequence");
      return take() ^ 64;
    default:
      if (isAsciiLetterOrDigit(c)) fail("Illegal/unsupported escape sequence");
      return c;
  }
}

char32_t PatternReader::readOctal() {
  int32_t value = asciiDigit(take(), 8);
  if (value < 0) fail("Illegal octal escape sequence");
  for (int more = value <= 3 ? 2 : 1; more > 0 && asciiDigit(peek(), 8) >= 0; --more) {
    value = value * 8 + asciiDigit(take(), 8);
  }
  return value;
}

char32_t PatternReader::readHex() {
  if (peek() != '{' || asciiDigit(peekRaw(1), 16) < 0) return readHexDigits(2, "Illegal hexadecimal escape sequence");
  takeRaw();
  char32_t value = 0;
  while (!accept('}')) {
    value = value * 16 + readHexDigits(1, "Unclosed hexadecimal escape sequence");
    if (value > unicode::kMaxCodePoint) fail("Hexadecimal codepoint is too big");
  }
  return value;
}

// Two escapes that make a surrogate pair are one character.
char32_t PatternReader::readUtf16() {
  constexpr const char* kError = "Illegal Unicode escape sequence";
  char32_t high = readHexDigits(4, kError);
  size_t afterHigh = position_;
  if (isHighSurrogate(high) && accept('\\') && accept('u')) {
    char32_t low = readHexDigits(4, kError);
    if (isLowSurrogate(low)) return combineSurrogates(high, low);
  }
  position_ = afterHigh;
  return high;
}

char32_t PatternReader::readHexDigits(int count, const char* error) {
  char32_t value = 0;
  for (; count > 0; --count) {
    int32_t digit = asciiDigit(take(), 16);
    if (digit < 0) fail(error);
    value = value * 16 + digit;
  }
  return value;
}

}  // namespace shufflelab::java::regex
