#include "core/java/natives/regex/syntax.h"

#include <algorithm>
#include <optional>

#include "core/java/natives/regex/named_sets.h"
#include "core/java/natives/regex/pattern_reader.h"

namespace shufflelab::java::regex {
namespace {

using namespace std::literals;
using enum Node::Kind;

bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }
bool isLetter(char32_t c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }

Node wrap(Node::Kind kind, Node child) {
  Node node{kind};
  node.children.push_back(std::move(child));
  return node;
}

Node simplified(Node list) { return list.children.size() == 1 ? std::move(list.children[0]) : std::move(list); }

// Anchors that depend on line terminators are defined in terms of simpler parts. None matches inside "\r\n".
Node define(std::u16string_view pattern) { return parse(pattern, 0).root; }

Node lineStart(int32_t flags) {
  if ((flags & kMultiline) == 0) return {TextStart};
  if ((flags & kUnixLines) != 0) return define(uR"((?!\z)(?<![^\n]))");
  return define(uR"((?!\z)(?=\A|(?<=[\n\x85\x{2028}\x{2029}])|(?<=\r)(?!\n)))");
}

Node lineEnd(int32_t flags) {
  bool isUnix = (flags & kUnixLines) != 0;
  if ((flags & kMultiline) != 0)
    return define(isUnix ? uR"((?![^\n]))" : uR"((?=\z|[\r\x85\x{2028}\x{2029}]|(?<!\r)\n))");
  return define(isUnix ? uR"((?=\n?\z))" : uR"((?=\z|(?:\r\n|[\r\x85\x{2028}\x{2029}]|(?<!\r)\n)\z))");
}

int32_t flagsOfLetter(char32_t letter) {
  switch (letter) {
    case 'd': return kUnixLines;
    case 'i': return kCaseInsensitive;
    case 'x': return kComments;
    case 'm': return kMultiline;
    case 's': return kDotAll;
    case 'u': return kUnicodeCase;
    case 'c': return kCanonicalEquivalence;
    case 'U': return kUnicodeClasses | kUnicodeCase;
    default: return 0;
  }
}

class Parser {
 public:
  Parser(std::u16string_view pattern, int32_t flags) : reader_(pattern, flags) {}

  Syntax parseAll() && {
    syntax_.root = parseAlternation();
    if (reader_.peek() == ')') reader_.fail("Unmatched closing ')'");
    syntax_.finalFlags = reader_.flags();
    return std::move(syntax_);
  }

 private:
  [[nodiscard]] bool has(Flag flag) const { return (reader_.flags() & flag) != 0; }

  bool hasQuantifier() { return U"?*+{"sv.contains(reader_.peek()); }

  // alternation = sequence {"|" sequence}
  Node parseAlternation() {
    Node alternation{Alternation};
    do {
      alternation.children.push_back(parseSequence());
    } while (reader_.accept('|'));
    if (alternation.children.size() == 1 ||
        !std::ranges::all_of(alternation.children, [](const Node& child) { return child.kind == Set; })) {
      return simplified(std::move(alternation));
    }
    // A choice of single characters, as in split("\t|,"), is a set, and so needs no backtracking.
    Node merged{.kind = Set, .wasChoice = true};
    for (const Node& child : alternation.children) merged.set.add(child.set);
    return merged;
  }

  // sequence = {atom [quantifier]}
  Node parseSequence() {
    Node sequence{Sequence};
    while (reader_.peek() != PatternReader::kEnd && reader_.peek() != '|' && reader_.peek() != ')') {
      if (has(kCanonicalEquivalence)) throw Unsupported{"canonical equivalence, CANON_EQ"};
      if (std::optional<Node> atom = parseAtom()) sequence.children.push_back(parseQuantifier(std::move(*atom)));
    }
    return simplified(std::move(sequence));
  }

  // Nothing for a group that only sets flags.
  std::optional<Node> parseAtom() {
    if (reader_.accept('(')) return parseGroup();
    if (reader_.accept('^')) return lineStart(reader_.flags());
    if (reader_.accept('$')) return lineEnd(reader_.flags());
    if (reader_.accept('.')) {
      return Node{.kind = Set, .set = (has(kDotAll) ? CodePointSet() : lineTerminators(reader_.flags())).complement()};
    }
    char32_t c = reader_.peek();
    if (c == '{') return Node{Sequence};
    if (U"*+?"sv.contains(c)) reader_.failAtNext("Dangling meta character '"s + static_cast<char>(c) + "'");
    if (c == '\\' && U"123456789kAGzZbBRX"sv.contains(reader_.peekRaw(1))) {
      reader_.takeRaw();
      return parseEscape(reader_.takeRaw());
    }
    return Node{.kind = Set, .set = reader_.readSet()};
  }

  // The escapes that do not stand for one character.
  Node parseEscape(char32_t c) {
    switch (c) {
      case 'A': return {TextStart};
      case 'G': return {SearchStart};
      case 'z': return {TextEnd};
      case 'Z': return lineEnd(reader_.flags() & ~kMultiline);
      case 'R': return define(hasQuantifier() ? uR"((?>\r\n|\v))" : uR"(\r\n|\v)");
      case 'b': return wordBoundary();
      case 'B': return wrap(NotAhead, wordBoundary());
      case 'X': throw Unsupported{"grapheme clusters, \\X"};
      case 'k': return backreference(parseGroupReference());
      default: return backreference(parseGroupNumber(static_cast<int32_t>(c - '0')));
    }
  }

  Node wordBoundary() {
    if (reader_.peekRaw() == '{' && reader_.peekRaw(1) == 'g') throw Unsupported{"grapheme boundaries, \\b{g}"};
    return {.kind = WordBoundary, .set = escapeSet('w', reader_.flags() & kUnicodeClasses).value()};
  }

  Node backreference(int32_t group) {
    syntax_.hasUnicodeBackreference |= has(kCaseInsensitive) && has(kUnicodeCase);
    return {.kind = Backreference, .group = group, .ignoresCase = has(kCaseInsensitive)};
  }

  // Further digits count only while they name a group that has begun.
  int32_t parseGroupNumber(int32_t group) {
    while (isDigit(reader_.peek()) && group * 10 + (reader_.peek() - '0') < syntax_.groupNames.size()) {
      group = group * 10 + static_cast<int32_t>(reader_.take() - '0');
    }
    return group;
  }

  int32_t parseGroupReference() {
    if (reader_.take() != '<') reader_.fail("\\k is not followed by '<' for named capturing group");
    std::string name = parseGroupName();
    auto found = std::ranges::find(syntax_.groupNames, name);
    if (found == syntax_.groupNames.end()) reader_.fail("named capturing group <" + name + "> does not exist");
    return static_cast<int32_t>(found - syntax_.groupNames.begin());
  }

  std::string parseGroupName() {
    char32_t c = reader_.take();
    if (!isLetter(c)) reader_.fail("capturing group name does not start with a Latin letter");
    std::string name;
    for (; isLetter(c) || isDigit(c); c = reader_.take()) name += static_cast<char>(c);
    if (c != '>') reader_.fail("named capturing group is missing trailing '>'");
    return name;
  }

  // group = "(" ["?" (flags ":" | ">" | "=" | "!" | "<=" | "<!" | "<" name ">")] alternation ")" | "(?" flags ")"
  std::optional<Node> parseGroup() {
    PatternReader::Nesting nesting(reader_);
    int32_t outerFlags = reader_.flags();
    Node::Kind kind = parseGroupKind();
    if (kind == Sequence) {
      parseFlags();
      if (reader_.accept(')')) return std::nullopt;
      if (reader_.take() != ':') reader_.fail("Unknown inline modifier");
    }
    Node body = parseAlternation();
    if (reader_.take() != ')') reader_.fail("Unclosed group");
    reader_.setFlags(outerFlags);
    // A repeated (?:(a)) does not leave its group as a repeated (a) does.
    return kind == Sequence && body.kind != Capture ? std::move(body) : wrap(kind, std::move(body));
  }

  Node::Kind parseGroupKind() {
    if (!reader_.accept('?')) return capture("");
    if (reader_.accept('>')) return Atomic;
    if (reader_.accept('=')) return Ahead;
    if (reader_.accept('!')) return NotAhead;
    if (reader_.accept('$') || reader_.accept('@')) reader_.fail("Unknown group type");
    if (!reader_.accept('<')) return Sequence;
    if (reader_.accept('=')) return Behind;
    if (reader_.accept('!')) return NotBehind;
    return capture(parseGroupName());
  }

  Node::Kind capture(const std::string& name) {
    if (!name.empty() && std::ranges::count(syntax_.groupNames, name) > 0) {
      reader_.fail("Named capturing group <" + name + "> is already defined");
    }
    syntax_.groupNames.push_back(name);
    return Capture;
  }

  void parseFlags() {
    while (flagsOfLetter(reader_.peek()) != 0) reader_.setFlags(reader_.flags() | flagsOfLetter(reader_.take()));
    if (!reader_.accept('-')) return;
    while (flagsOfLetter(reader_.peek()) != 0) reader_.setFlags(reader_.flags() & ~flagsOfLetter(reader_.take()));
  }

  // quantifier = ("?" | "*" | "+" | "{" count ["," [count]] "}") ["?" | "+"]
  Node parseQuantifier(Node atom) {
    if (!hasQuantifier()) return atom;
    Node repeat = wrap(Repeat, std::move(atom));
    char32_t symbol = reader_.take();
    if (symbol == '{') {
      parseCounts(repeat);
    } else {
      repeat.min = symbol == '+' ? 1 : 0;
      repeat.max = symbol == '?' ? 1 : kUnbounded;
    }
    if (reader_.accept('+')) return wrap(Atomic, std::move(repeat));
    repeat.isLazy = reader_.accept('?');
    return repeat;
  }

  void parseCounts(Node& repeat) {
    if (!isDigit(reader_.peekRaw())) reader_.failAtNext("Illegal repetition");
    repeat.min = repeat.max = parseCount();
    if (reader_.accept(',')) repeat.max = reader_.peek() == '}' ? kUnbounded : parseCount();
    if (reader_.take() != '}') reader_.fail("Unclosed counted closure");
    if (repeat.max < repeat.min) reader_.fail("Illegal repetition range");
  }

  int32_t parseCount() {
    int64_t count = 0;
    while (isDigit(reader_.peek())) {
      count = count * 10 + (reader_.take() - '0');
      if (count > kUnbounded) reader_.fail("Illegal repetition range");
    }
    return static_cast<int32_t>(count);
  }

  PatternReader reader_;
  Syntax syntax_;
};

}  // namespace

Syntax parse(std::u16string_view pattern, int32_t flags) {
  return Parser(pattern, (flags & kUnicodeClasses) != 0 ? flags | kUnicodeCase : flags).parseAll();
}

}  // namespace shufflelab::java::regex
