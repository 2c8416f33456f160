// Boost.Regex over code points. This is the only file that includes it.

#define BOOST_REGEX_STANDALONE
#include <boost/regex.hpp>

#include "core/java/natives/regex/named_sets.h"
#include "core/java/natives/regex/searcher.h"
#include "core/java/natives/regex/translation.h"
#include "core/java/natives/text/string_support.h"
#include "core/java/natives/text/unicode.h"

namespace shufflelab::java::regex {
namespace {

// Charges the running search's work to the step budget, a batch at a time. A unit is a state of the matcher, or a look
// at a character: either can run away without the other.
class Work {
 public:
  static constexpr std::ptrdiff_t kBatch = 100'000;

  explicit Work(Vm& vm) : vm_(vm) {}

  // `states` is the matcher's private count.
  void begin(std::ptrdiff_t& states) { states_ = &states; }

  [[nodiscard]] bool hasFinishedBatch() const { return states_ != nullptr && *states_ > kBatch; }

  void countLook() {
    if (++looks_ > kBatch) charge();
  }

  void charge() {
    const int64_t states = states_ != nullptr ? std::exchange(*states_, 0) : 0;
    vm_.chargeOrHalt(states * kStepsPerState + std::exchange(looks_, 0) * kStepsPerLook);
  }

 private:
  static constexpr int64_t kStepsPerState = 8;
  static constexpr int64_t kStepsPerLook = 2;

  Vm& vm_;
  std::ptrdiff_t* states_ = nullptr;
  int64_t looks_ = 0;
};

// Marks an accent on a letter or digit in a subject, which Java's \b counts as part of a word.
constexpr char32_t kAttachedMark = 1U << 30;

struct Alphabet {
  std::vector<CodePointSet> sets;
  CodePointSet word;
  bool foldsUnicodeCase;
  Work work;
};

// Tells Boost.Regex about characters. Its "locale" is a pattern's Alphabet, and its "class mask" names one set.
// NOLINTBEGIN(readability-identifier-naming): the names are Boost's.
class Traits {
 public:
  using char_type = char32_t;
  using size_type = size_t;
  using string_type = std::u32string;
  using locale_type = Alphabet*;
  using char_class_type = uint32_t;

  static size_t length(const char32_t* text) { return std::char_traits<char32_t>::length(text); }
  static string_type transform(const char32_t* begin, const char32_t* end) { return {begin, end}; }
  static string_type transform_primary(const char32_t* begin, const char32_t* end) { return {begin, end}; }
  static string_type lookup_collatename(const char32_t* /*begin*/, const char32_t* /*end*/) { return {}; }
  static int value(char32_t c, int radix) { return unicode::digit(c, radix); }

  static uint32_t lookup_classname(const char32_t* begin, const char32_t* end) {
    // Boost asks for a few classes by name. A translated pattern needs only "w", for word boundaries.
    if (*begin > '9') return *begin == 'w' ? kWord : kNothing;
    uint32_t index = 0;
    for (; begin != end; ++begin) index = index * 10 + (*begin - '0');
    return kFirstSet + index;
  }

  [[nodiscard]] char32_t translate(char32_t c) const {
    alphabet_->work.countLook();
    return c & ~kAttachedMark;
  }

  [[nodiscard]] char32_t translate_nocase(char32_t c) const {
    return c < 0x80 || alphabet_->foldsUnicodeCase ? unicode::foldCase(translate(c)) : translate(c);
  }

  [[nodiscard]] bool isctype(char32_t c, uint32_t name) const {
    if (name == kWord) return (c & kAttachedMark) != 0 || alphabet_->word.contains(c);
    return name >= kFirstSet && alphabet_->sets[name - kFirstSet].contains(c & ~kAttachedMark);
  }

  locale_type imbue(locale_type alphabet) { return std::exchange(alphabet_, alphabet); }
  [[nodiscard]] locale_type getloc() const { return alphabet_; }

 private:
  static constexpr uint32_t kWord = 1;
  static constexpr uint32_t kNothing = 2;
  static constexpr uint32_t kFirstSet = 3;

  Alphabet* alphabet_ = nullptr;
};
// NOLINTEND(readability-identifier-naming)

using Matches = boost::match_results<const char32_t*>;
using Matcher = boost::BOOST_REGEX_DETAIL_NS::perl_matcher<const char32_t*, Matches::allocator_type, Traits>;

}  // namespace
}  // namespace shufflelab::java::regex

// Boost gives up after a number of states, where Java would go on. These two make that number the end of a batch.
template <>
void shufflelab::java::regex::Matcher::estimate_max_state_count(std::random_access_iterator_tag* /*category*/) {
  traits_inst.getloc()->work.begin(state_count);
  max_state_count = shufflelab::java::regex::Work::kBatch;
}

template <>
void boost::BOOST_REGEX_DETAIL_NS::raise_error(const regex_traits_wrapper<shufflelab::java::regex::Traits>& traits,
                                               regex_constants::error_type code) {
  shufflelab::java::regex::Work& work = traits.getloc()->work;
  if (code != regex_constants::error_complexity || !work.hasFinishedBatch()) throw regex_error(code);
  work.charge();
}

namespace shufflelab::java::regex {
namespace {

// The region being searched, as code points. Kept between searches, since most go on in the same text.
class Subject {
 public:
  Subject(Vm& vm, bool marksAccents) : text_(vm, nullptr), marksAccents_(marksAccents) {}

  void load(const Search& search) {
    bool isSame = &search.text == text_.get() && search.regionBegin == begin_ && search.regionEnd == end_;
    if (isSame && positionOf(at(search.from)) == search.from) return;
    text_.reset(&search.text);
    begin_ = search.regionBegin;
    end_ = search.regionEnd;
    positions_.clear();
    if (search.text.wide) {
      decode(search.text.utf16().first(end_), search.from);
    } else {
      codePoints_.assign(search.text.latin1().begin() + begin_, search.text.latin1().begin() + end_);
    }
  }

  [[nodiscard]] const char32_t* at(int32_t position) const {
    if (positions_.empty()) return codePoints_.data() + (position - begin_);
    return codePoints_.data() + (std::ranges::lower_bound(positions_, position) - positions_.begin());
  }

  [[nodiscard]] int32_t positionOf(const char32_t* codePoint) const {
    auto index = static_cast<int32_t>(codePoint - codePoints_.data());
    return positions_.empty() ? begin_ + index : positions_[index];
  }

 private:
  // A search may start between the halves of a surrogate pair, which are then two characters.
  void decode(std::span<char16_t> units, size_t from) {
    codePoints_.clear();
    bool followsLetter = false;
    for (size_t next = begin_; next < units.size();) {
      positions_.push_back(static_cast<int32_t>(next));
      char32_t c = unicode::nextCodePoint(next < from ? units.first(from) : units, next);
      if (marksAccents_) {
        unicode::Traits traits = unicode::traitsOf(c);
        bool isMark = traits.categoryName() == "Mn";
        if (isMark && followsLetter) c |= kAttachedMark;
        if (!isMark) followsLetter = traits.has(unicode::Property::LetterOrDigit);
      }
      codePoints_ += c;
    }
    positions_.push_back(end_);
  }

  Handle text_;
  bool marksAccents_;
  int32_t begin_ = 0;
  int32_t end_ = 0;
  std::u32string codePoints_;
  std::vector<int32_t> positions_;  // Of each code point and of the end; empty for a Latin-1 text.
};

class BacktrackingSearcher final : public Searcher {
 public:
  BacktrackingSearcher(Vm& vm, const Syntax& syntax, Translation translation)
      : vm_(vm),
        alphabet_{std::move(translation.sets), *escapeSet('w', syntax.hasUnicodeWords ? kUnicodeClasses : 0),
                  syntax.hasUnicodeBackreference, Work(vm)},
        subject_(vm, syntax.hasWordBoundary) {
    std::u32string pattern(translation.pattern.begin(), translation.pattern.end());
    regex_.imbue(&alphabet_);
    try {
      regex_.assign(pattern.data(), pattern.data() + pattern.size(), boost::regex_constants::perl);
    } catch (const std::runtime_error&) {
      throw Unsupported{"this combination of groups and assertions"};
    }
  }

  bool find(const Search& search, std::span<int32_t> groups) override {
    subject_.load(search);
    if (!run(search)) return false;
    for (int group = 0; group < std::ssize(groups) / 2; ++group) {
      const auto& match = matches_[group];
      groups[2 * group] = match.matched ? subject_.positionOf(match.first) : -1;
      groups[2 * group + 1] = match.matched ? subject_.positionOf(match.second) : -1;
    }
    return true;
  }

 private:
  bool run(const Search& search) {
    const char32_t* from = subject_.at(search.from);
    const char32_t* end = subject_.at(search.regionEnd);
    boost::match_flag_type flags = boost::match_perl;
    if (search.from > search.regionBegin) flags |= boost::match_prev_avail;
    if (search.mode == Mode::Prefix) flags |= boost::match_continuous;
    Matcher matcher(from, end, matches_, regex_, flags, subject_.at(search.regionBegin));
    try {
      bool isFound = search.mode == Mode::Whole ? matcher.match() : matcher.find();
      alphabet_.work.charge();
      return isFound;
    } catch (const boost::regex_error&) {
      // It has too many places to go back to, which Java keeps on the stack.
      alphabet_.work.charge();
      vm_.raise("java.lang.StackOverflowError");
    }
  }

  Vm& vm_;
  Alphabet alphabet_;
  boost::basic_regex<char32_t, Traits> regex_;
  Subject subject_;
  Matches matches_;
};

}  // namespace

std::unique_ptr<Searcher> makeBacktrackingSearcher(Vm& vm, const Syntax& syntax) {
  return std::make_unique<BacktrackingSearcher>(vm, syntax, translate(syntax));
}

}  // namespace shufflelab::java::regex
