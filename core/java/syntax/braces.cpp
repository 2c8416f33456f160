// A missing '}' makes its block take the closer of the block around it, which takes the next, and so on outwards.
// So the search starts at the brace that is left over, and follows ill-indented pairs inwards. An extra '}' is the
// mirror image.

#include "core/java/syntax/braces.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace shufflelab::java::syntax {
namespace {

using enum TokenKind;

bool endsStatement(TokenKind kind) { return kind == Semicolon || kind == LeftBrace || kind == RightBrace; }

// Even if the header before it lacks its '{'.
bool startsStatement(const Token& previous, const Token& token) {
  constexpr std::array kOpeningWords{Public, Protected, Private, Static, Void, If, For, While, Do, Try};
  return endsStatement(previous.kind) || previous.kind == Colon ||
         (token.startsLine && std::ranges::count(kOpeningWords, token.kind) > 0);
}

struct Pair {
  size_t open;
  size_t close;  // The End token if there is none.
  int indent;    // Of the statement or declaration that the block belongs to.
  std::vector<size_t> children;
};

class BraceRepair {
 public:
  BraceRepair(std::vector<Token>& tokens, ErrorLog& log) : tokens_(tokens), log_(log) {}

  // False if the indentation tells nothing.
  bool repairOne() {
    std::vector<size_t> open{0};
    pairs_.push_back({0, tokens_.size() - 1, 0, {}});
    int statementIndent = tokens_[0].indent;
    for (size_t i = 0; i + 1 < tokens_.size(); ++i) {
      if (tokens_[i].kind == LeftBrace) {
        pairs_[open.back()].children.push_back(pairs_.size());
        open.push_back(pairs_.size());
        pairs_.push_back({i, tokens_.size() - 1, std::min<int>(statementIndent, tokens_[i].indent), {}});
      } else if (tokens_[i].kind == RightBrace) {
        if (open.size() == 1) return repairExtraCloser(i);
        pairs_[open.back()].close = i;
        open.pop_back();
      }
      if (startsStatement(tokens_[i], tokens_[i + 1])) statementIndent = tokens_[i + 1].indent;
    }
    return repairMissingCloser(pairs_[open.back()]);
  }

 private:
  template <class Predicate>
  const Pair* childWhere(const Pair& parent, Predicate suspect) const {
    const auto found = std::ranges::find_if(
        parent.children, [&](size_t child) { return suspect(pairs_[child], tokens_[pairs_[child].close]); });
    return found == parent.children.end() ? nullptr : &pairs_[*found];
  }

  bool repairMissingCloser(const Pair& leftOver) {
    const Pair* culprit = &leftOver;
    const auto tookParentsCloser = [&](const Pair& pair, const Token& closer) {
      return closer.startsLine && closer.indent <= culprit->indent && culprit->indent < pair.indent;
    };
    while (const Pair* child = childWhere(*culprit, tookParentsCloser)) culprit = child;

    const size_t end = endOfIndentedBody(*culprit);
    if (culprit == &leftOver && end == culprit->open + 1) return false;
    log_.reportBrace(tokens_[culprit->open].span, kUnclosedBraceMessage);
    insert(RightBrace, end, culprit->indent);
    return true;
  }

  // The start of the block's last run of statements that are indented no deeper than the block itself.
  [[nodiscard]] size_t endOfIndentedBody(const Pair& block) const {
    size_t end = block.close;
    auto child = block.children.begin();
    for (size_t i = block.open + 1; i < block.close; ++i) {
      const Token& token = tokens_[i];
      if (token.startsLine && endsStatement(tokens_[i - 1].kind)) {
        const bool inside = token.indent > block.indent || token.kind == Case || token.kind == Default;
        end = inside ? block.close : std::min(end, i);
      }
      if (token.kind == LeftBrace) i = pairs_[*child++].close;
    }
    return end;
  }

  bool repairExtraCloser(size_t leftOver) {
    size_t culprit = leftOver;
    const auto closedEarly = [&](const Pair& pair, const Token& closer) {
      const int margin = closer.startsLine ? pair.indent : tokens_[pair.open].indent;
      return pair.indent == tokens_[culprit].indent && closer.indent > margin;
    };
    const Pair* block = pairs_.data();
    while (const Pair* child = childWhere(*block, closedEarly)) {
      block = child;
      culprit = child->close;
    }

    if (const size_t body = startOfUnopenedBody(culprit); body != culprit) {
      const uint32_t place = tokens_[body - 1].span.end;
      log_.reportBrace({place, place}, "A '{' is missing here.");
      insert(LeftBrace, body, tokens_[culprit].indent);
      return true;
    }
    if (culprit == leftOver) return false;
    log_.reportBrace(tokens_[culprit].span, kExtraBraceMessage);
    tokens_.erase(tokens_.begin() + static_cast<ptrdiff_t>(culprit));
    return true;
  }

  // The first token after a header that lines up with `closer` and has no '{'; or `closer` if there is no such header.
  [[nodiscard]] size_t startOfUnopenedBody(size_t closer) const {
    size_t header = closer;
    while (header > 0 && tokens_[header - 1].indent > tokens_[closer].indent) --header;
    if (header == 0 || tokens_[header - 1].indent != tokens_[closer].indent) return closer;
    for (size_t i = header; i < closer && !endsStatement(tokens_[i - 1].kind); ++i) {
      const TokenKind last = tokens_[i - 1].kind;
      const TokenKind next = tokens_[i].kind;
      const bool complete = last == RightParen || last == Identifier || last == Greater || last == Else ||
                            last == Try || last == Finally || last == Do || last == Static;
      if (tokens_[i].startsLine && complete && next != Throws && next != Extends && next != Implements) return i;
    }
    return closer;
  }

  void insert(TokenKind kind, size_t index, int indent) {
    const uint32_t place = tokens_[index - 1].span.end;
    tokens_.insert(tokens_.begin() + static_cast<ptrdiff_t>(index),
                   {.kind = kind, .startsLine = true, .indent = static_cast<uint8_t>(indent), .span = {place, place}});
  }

  std::vector<Token>& tokens_;
  ErrorLog& log_;
  std::vector<Pair> pairs_;  // The first stands for the whole file.
};

int excessOfOpeners(const std::vector<Token>& tokens) {
  return static_cast<int>(std::ranges::count(tokens, LeftBrace, &Token::kind) -
                          std::ranges::count(tokens, RightBrace, &Token::kind));
}

}  // namespace

int repairBraces(std::vector<Token>& tokens, ErrorLog& log) {
  for (size_t repairs = 0;; ++repairs) {
    const int excess = excessOfOpeners(tokens);
    if (excess == 0 || repairs == kMaxSyntaxErrors || !BraceRepair(tokens, log).repairOne()) return excess;
  }
}

}  // namespace shufflelab::java::syntax
