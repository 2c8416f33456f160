#include "core/java/natives/regex/translation.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace shufflelab::java::regex {
namespace {

using enum Node::Kind;

// Boost.Regex looks behind only by a fixed length, so a look-behind becomes one for each form it can take.
// This keeps such patterns small: (?<=\w{1,100}) fits.
constexpr size_t kMaxLookBehindForms = 256;
// Of one form's text, which nested repetitions multiply.
constexpr size_t kMaxFormLength = 20'000;

using Forms = std::vector<std::string>;

bool hasCapture(const Node& node) { return node.kind == Capture || std::ranges::any_of(node.children, hasCapture); }

void checkCount(size_t forms) {
  if (forms > kMaxLookBehindForms) {
    throw Unsupported{"a look-behind that can take more than " + std::to_string(kMaxLookBehindForms) + " forms"};
  }
}

Forms concatenate(const Forms& heads, const Forms& tails) {
  checkCount(heads.size() * tails.size());
  Forms joined;
  for (const std::string& head : heads) {
    for (const std::string& tail : tails) {
      if (head.size() + tail.size() > kMaxFormLength) throw Unsupported{"so long a look-behind"};
      joined.push_back(head + tail);
    }
  }
  return joined;
}

void addAll(Forms& forms, const Forms& more) {
  checkCount(forms.size() + more.size());
  forms.insert(forms.end(), more.begin(), more.end());
}

// Boost looks at its count of states only when one fails, which a negative assertion alone does not make it do. So a
// choice that cannot succeed is added, lest a search backtrack unseen.
std::string negated(const std::string& pattern) { return "(?!(?:" + pattern + R"()(?:\B\b|)))"; }

class Translator {
 public:
  explicit Translator(const Syntax& syntax) : syntax_(syntax) {}

  Translation translateAll() && {
    std::string pattern = write(syntax_.root);
    return {std::move(pattern), std::move(sets_)};
  }

 private:
  std::string write(const Node& node) {
    switch (node.kind) {
      case Set: return writeSet(node.set);
      case Sequence: return node.children.empty() ? "(?:)" : writeChildren(node, "");
      case Alternation: return "(?:" + writeChildren(node, "|") + ")";
      case Capture: return "(" + write(node.children[0]) + ")";
      case Atomic: return "(?>" + write(node.children[0]) + ")";
      case Ahead: return "(?=" + write(node.children[0]) + ")";
      case NotAhead: return negated(write(node.children[0]));
      case Behind:
      case NotBehind: return writeLookBehind(node);
      case Repeat: return writeRepeat(node);
      case Backreference: return writeBackreference(node);
      case TextStart: return "\\A";
      case TextEnd: return "\\z";
      case SearchStart: return "\\G";
      case WordBoundary: return "\\b";
    }
    std::unreachable();
  }

  std::string writeChildren(const Node& node, std::string_view separator) {
    std::string text;
    for (const Node& child : node.children) text.append(text.empty() ? "" : separator).append(write(child));
    return text;
  }

  std::string writeSet(const CodePointSet& set) {
    if (std::optional<char32_t> c = set.single()) {
      char digits[8];
      return "\\x{" + std::string(digits, std::to_chars(digits, std::end(digits), uint32_t{*c}, 16).ptr) + "}";
    }
    sets_.push_back(set);
    return "[[:" + std::to_string(sets_.size() - 1) + ":]]";
  }

  std::string writeRepeat(const Node& node) {
    const Node& body = node.children[0];
    std::string text = body.kind == Set ? write(body) : "(?:" + write(body) + ")";
    std::string max = node.max == kUnbounded ? "" : std::to_string(node.max);
    return text + "{" + std::to_string(node.min) + "," + max + (node.isLazy ? "}?" : "}");
  }

  std::string writeBackreference(const Node& node) {
    if (node.group >= std::ssize(syntax_.groupNames)) return writeSet({});
    return (node.ignoresCase ? "(?i:\\g{" : "(?:\\g{") + std::to_string(node.group) + "})";
  }

  std::string writeLookBehind(const Node& node) {
    Node body = node.children[0];
    // Whatever ends in a longer run also ends in the shortest.
    if (body.kind == Repeat && body.children[0].kind == Set) body.max = body.min;
    Forms forms = formsOf(body);
    if (forms.size() > 1 && hasCapture(node)) throw Unsupported{"a capturing group in a look-behind of varying length"};
    std::string text;
    for (const std::string& form : forms) text += (text.empty() ? "(?<=" : "|(?<=") + form + "(?:))";
    return node.kind == Behind ? "(?=" + text + ")" : negated(text);
  }

  // Patterns, each of a fixed length, that together match what `node` matches.
  Forms formsOf(const Node& node) {
    Forms forms;
    switch (node.kind) {
      case Sequence:
        forms = {""};
        for (const Node& child : node.children) forms = concatenate(forms, formsOf(child));
        return forms;
      case Alternation:
        for (const Node& child : node.children) addAll(forms, formsOf(child));
        return forms;
      case Capture: return concatenate(concatenate({"("}, formsOf(node.children[0])), {")"});
      case Repeat: return formsOfRepeat(node);
      case Atomic:
      case Backreference: throw Unsupported{"a backreference, atomic group or possessive quantifier in a look-behind"};
      default: return {write(node)};
    }
  }

  Forms formsOfRepeat(const Node& node) {
    if (node.max > static_cast<int32_t>(kMaxLookBehindForms)) throw Unsupported{"a look-behind of unbounded length"};
    if (node.max != 1 && hasCapture(node)) throw Unsupported{"a repeated capturing group in a look-behind"};
    Forms once = formsOf(node.children[0]);
    Forms repeated = {""};
    Forms forms;
    for (int32_t count = 0; count <= node.max; ++count) {
      if (count > 0) repeated = concatenate(repeated, once);
      if (count >= node.min) addAll(forms, repeated);
    }
    return forms;
  }

  const Syntax& syntax_;
  std::vector<CodePointSet> sets_;
};

}  // namespace

Translation translate(const Syntax& syntax) { return Translator(syntax).translateAll(); }

}  // namespace shufflelab::java::regex
