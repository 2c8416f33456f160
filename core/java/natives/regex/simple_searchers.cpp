#include "core/java/natives/regex/searcher.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java::regex {
namespace {

bool report(const Search& search, size_t begin, size_t end, std::span<int32_t> groups) {
  if (search.mode == Mode::Whole && end != static_cast<size_t>(search.regionEnd)) return false;
  groups[0] = static_cast<int32_t>(begin);
  groups[1] = static_cast<int32_t>(end);
  return true;
}

class LiteralSearcher final : public Searcher {
 public:
  explicit LiteralSearcher(std::u16string literal) : literal_(std::move(literal)) {}

  bool find(const Search& search, std::span<int32_t> groups) override {
    size_t limit = search.regionEnd;
    if (search.mode != Mode::Find) limit = std::min(limit, search.from + literal_.size());
    int32_t begin = withUnits(
        search.text, [&](auto units) { return indexOf(units.first(limit), std::span(literal_), search.from); });
    return begin >= 0 && report(search, begin, begin + literal_.size(), groups);
  }

 private:
  std::u16string literal_;
};

// From `min` to `max` members of a set, as many as there are.
class RunSearcher final : public Searcher {
 public:
  RunSearcher(CodePointSet set, int32_t min, int32_t max) : set_(std::move(set)), min_(min), max_(max) {}

  bool find(const Search& search, std::span<int32_t> groups) override {
    return withUnits(search.text, [&](auto all) {
      auto units = all.first(search.regionEnd);
      for (size_t begin = search.from;;) {
        size_t end = begin;
        size_t next = begin;
        int32_t count = 0;
        for (; count < max_ && next < units.size() && set_.contains(unicode::nextCodePoint(units, next)); end = next) {
          ++count;
        }
        if (count >= min_) return report(search, begin, end, groups);
        if (search.mode != Mode::Find || next == units.size()) return false;
        begin = next;
      }
    });
  }

 private:
  CodePointSet set_;
  int32_t min_;
  int32_t max_;
};

std::optional<std::u16string> literalOf(const Node& node) {
  if (node.kind != Node::Kind::Sequence) return std::nullopt;
  std::u16string literal;
  for (const Node& child : node.children) {
    std::optional<char32_t> c = child.set.single();
    if (!c || *c > 0xFFFF || unicode::isSurrogate(*c)) return std::nullopt;
    literal += static_cast<char16_t>(*c);
  }
  return literal;
}

}  // namespace

std::unique_ptr<Searcher> makeSimpleSearcher(const Syntax& syntax) {
  const Node& root = syntax.root;
  if (root.kind == Node::Kind::Set) return std::make_unique<RunSearcher>(root.set, 1, 1);
  if (root.kind == Node::Kind::Repeat && !root.isLazy && root.children[0].kind == Node::Kind::Set) {
    return std::make_unique<RunSearcher>(root.children[0].set, root.min, root.max);
  }
  if (auto literal = literalOf(root)) return std::make_unique<LiteralSearcher>(std::move(*literal));
  return nullptr;
}

}  // namespace shufflelab::java::regex
