#include "core/java/natives/regex/searcher.h"

#include <algorithm>
#include <utility>

#include "core/java/natives/text/unicode.h"

namespace shufflelab::java::regex {
namespace {

using Kind = Step::Kind;

constexpr int32_t kFailed = -1;
// A unit of work is a step or a character.
constexpr int64_t kStepsPerWork = 4;
constexpr int32_t kWorkPerCharge = 50'000;

}  // namespace

// One search, in a text of Latin-1 or UTF-16 units. What matches gives the position after it, or else kFailed.
template <class Unit>
class Searcher::Attempt {
 public:
  Attempt(Searcher& searcher, const Program& program, const Search& search, const Unit* text)
      : searcher_(searcher), program_(program), search_(search), text_(text), end_(search.regionEnd) {}

  bool find() {
    const Step* first = program_.steps.data();
    while (first->kind == Kind::Open) ++first;
    const bool movesOn = search_.mode == Mode::Find && first->kind != Kind::TextStart;
    const bool needsMember = movesOn && first->kind <= Kind::LazyRun && first->min > 0;
    int32_t start = search_.from;
    int32_t end = kFailed;
    for (;; take(start)) {
      if (needsMember) start = endOfRun(*first, start, kUnbounded, false).position;
      end = match(0, start, 0);
      if (end != kFailed || !movesOn || start == end_) break;
    }
    charge();
    registers_[0] = start;
    registers_[1] = end;
    return end != kFailed;
  }

 private:
  static constexpr bool kIsWide = sizeof(Unit) > 1;

  struct RunEnd {
    int32_t position;
    int32_t count;
  };

  char32_t take(int32_t& position) const {
    if constexpr (!kIsWide) return text_[position++];
    auto index = static_cast<size_t>(position);
    const char32_t c = unicode::nextCodePoint(std::span(text_, end_), index);
    position = static_cast<int32_t>(index);
    return c;
  }

  // The start of the code point that ends at `position`, which is above `floor`.
  [[nodiscard]] int32_t before(int32_t position, int32_t floor) const {
    const bool isPair =
        kIsWide && position - 1 > floor && isLowSurrogate(text_[position - 1]) && isHighSurrogate(text_[position - 2]);
    return position - (isPair ? 2 : 1);
  }

  [[nodiscard]] int32_t matchOne(const Step& step, int32_t position) const {
    return position < end_ && step.set.contains(take(position)) ? position : kFailed;
  }

  // Passes up to `most` members of the step's set, or others.
  [[gnu::always_inline]] RunEnd endOfRun(const Step& step, int32_t position, int32_t most, bool ofMembers = true) {
    if constexpr (!kIsWide) {
      if (step.latin1.isUsable()) {
        const int32_t end =
            step.latin1.endOfRun(text_, position, position + std::min(most, end_ - position), ofMembers);
        work_ += end - position;
        return {end, end - position};
      }
    }
    int32_t count = 0;
    for (int32_t next = position; count < most && next < end_ && step.set.contains(take(next)) == ofMembers; ++count) {
      position = next;
    }
    work_ += count;
    return {position, count};
  }

  [[gnu::always_inline]] int32_t matchRun(const Step& step, int32_t at, int32_t start) {
    const auto [end, count] = endOfRun(step, start, step.kind == Kind::LazyRun ? step.min : step.max);
    if (count < step.min) return kFailed;
    if (step.kind == Kind::LazyRun && step.max > count) push({at, end, step.max - count});
    if (step.kind == Kind::GreedyRun && count > step.min) {
      push({at, end, kIsWide ? endOfRun(step, start, step.min).position : start + step.min});
    }
    return end;
  }

  // The step that follows a loop's head.
  int32_t chooseRound(const Step& loop, int32_t at, int32_t position) {
    const int32_t rounds = registers_[loop.slot];
    // A round that took nothing is the last.
    if (position == registers_[loop.slot + 1]) return loop.target;
    if (rounds < loop.min) return at + 1;
    if (rounds >= loop.max) return loop.target;
    if (loop.kind == Kind::GreedyLoop && loop.remembersFailures && hasFailed(at, position)) return loop.target;
    push({at, position});
    return loop.kind == Kind::GreedyLoop ? at + 1 : loop.target;
  }

  static uint64_t roundOf(int32_t step, int32_t position) { return static_cast<uint64_t>(step) << 32 | position; }
  [[nodiscard, gnu::noinline]] bool hasFailed(int32_t step, int32_t position) const {
    return searcher_.failedRounds_.contains(roundOf(step, position));
  }
  [[gnu::noinline]] void noteFailure(int32_t step, int32_t position) {
    if (searcher_.failedRounds_.size() < kMostChoices) searcher_.failedRounds_.insert(roundOf(step, position));
  }

  [[gnu::noinline]] bool looksBehind(const Step& step, int32_t at, int32_t position) {
    for (int32_t start = position, length = 0;; start = before(start, search_.regionBegin), ++length, ++work_) {
      if (length >= step.min && match(at + 1, start, position) != kFailed) return true;
      if (length == step.max || start == search_.regionBegin) return false;
    }
  }

  [[gnu::noinline]] int32_t matchAgain(const Step& step, int32_t position) {
    int32_t earlier = registers_[2 * step.slot];
    const int32_t earlierEnd = registers_[2 * step.slot + 1];
    if (earlier < 0 || earlierEnd - earlier > end_ - position) return kFailed;
    const auto folded = [&](char32_t c) {
      return step.ignoresCase && (c < 0x80 || program_.foldsUnicodeCase) ? unicode::foldCase(c) : c;
    };
    work_ += earlierEnd - earlier;
    while (earlier < earlierEnd) {
      if (position == end_ || folded(take(earlier)) != folded(take(position))) return kFailed;
    }
    return position;
  }

  // An accent on a letter or digit is part of a word too.
  bool isInWord(const Step& boundary, int32_t position) {
    if (matchOne(boundary, position) != kFailed) return true;
    if constexpr (!kIsWide) return false;
    for (int32_t at = position;; at = before(at, search_.regionBegin), ++work_) {
      int32_t next = at;
      const unicode::Traits traits = unicode::traitsOf(take(next));
      if (traits.categoryName() != "Mn") return at != position && traits.has(unicode::Property::LetterOrDigit);
      if (at == search_.regionBegin) return false;
    }
  }

  [[gnu::noinline]] bool isBoundary(const Step& step, int32_t position) {
    const bool follows = position > search_.regionBegin && isInWord(step, before(position, search_.regionBegin));
    return follows != (position < end_ && isInWord(step, position));
  }

  // Runs from step `at` to the end of its pattern. Once it has succeeded, nothing goes back into it.
  [[gnu::noinline]] int32_t match(int32_t at, int32_t position, int32_t requiredEnd) {
    const size_t floor = depth_;
    const Step* const steps = program_.steps.data();
    const auto require = [&](bool holds) { position = holds ? position : kFailed; };
    for (;;) {
      const Step& step = steps[at];
      int32_t next = at + 1;
      if (++work_ > kWorkPerCharge) charge();
      switch (step.kind) {
        case Kind::One: position = matchOne(step, position); break;
        case Kind::PossessiveRun:
        case Kind::GreedyRun:
        case Kind::LazyRun: position = matchRun(step, at, position); break;
        case Kind::Prefer: push({at, position}); break;
        case Kind::Defer: push({at, position}); [[fallthrough]];
        case Kind::Jump: next = step.target; break;
        case Kind::Open: set(2 * program_.groups + step.slot, position); break;
        case Kind::Close:
          set(2 * step.slot, registers_[2 * program_.groups + step.slot]);
          set(2 * step.slot + 1, position);
          break;
        case Kind::Enter:
          set(step.slot, 0);
          set(step.slot + 1, -1);
          break;
        case Kind::GreedyLoop:
        case Kind::LazyLoop: next = chooseRound(step, at, position); break;
        case Kind::LoopBody:
          set(step.slot, registers_[step.slot] + 1);
          set(step.slot + 1, position);
          break;
        case Kind::KeepGroup:
          if (registers_[step.slot] > step.min)
            push({at, registers_[2 * step.target], registers_[2 * step.target + 1]});
          break;
        case Kind::Atomic: position = match(std::exchange(next, step.target), position, 0); break;
        case Kind::Ahead:
          require((match(std::exchange(next, step.target), position, 0) != kFailed) != step.isNegated);
          break;
        case Kind::Behind:
          require(looksBehind(step, at, position) != step.isNegated);
          next = step.target;
          break;
        case Kind::Backreference: position = matchAgain(step, position); break;
        case Kind::TextStart: require(position == search_.regionBegin); break;
        case Kind::TextEnd: require(position == end_); break;
        case Kind::SearchStart: require(position == search_.from); break;
        case Kind::WordBoundary: require(isBoundary(step, position)); break;
        case Kind::AcceptHere:
        case Kind::Done:
          require(step.kind == Kind::Done ? search_.mode != Mode::Whole || position == end_ : position == requiredEnd);
          [[fallthrough]];
        case Kind::Accept:
          if (position == kFailed) break;
          if (program_.keepsGroups) restoreKeptGroups(floor);
          depth_ = floor;
          return position;
      }
      at = next;
      while (position == kFailed) {
        if (depth_ == floor) return kFailed;
        position = goBack(at);
      }
    }
  }

  [[gnu::noinline]] void restoreKeptGroups(size_t floor) {
    for (size_t at = depth_; at-- > floor;) {
      const auto [step, begin, end] = choices_[at];
      if (step < 0 || program_.steps[step].kind != Kind::KeepGroup) continue;
      registers_[2 * program_.steps[step].target] = begin;
      registers_[2 * program_.steps[step].target + 1] = end;
    }
  }

  // Takes up the last choice, and sets the step to go on with.
  [[gnu::always_inline]] int32_t goBack(int32_t& at) {
    Choice& choice = choices_[--depth_];
    if (choice.step < 0) {
      registers_[~choice.step] = choice.position;
      return kFailed;
    }
    const Step& step = program_.steps[choice.step];
    at = choice.step + 1;
    if (step.kind == Kind::KeepGroup) return kFailed;
    if (step.kind == Kind::GreedyRun) {
      do {
        choice.position = before(choice.position, choice.bound);
        ++work_;
      } while (step.target != 0 && choice.position > choice.bound &&
               matchOne(program_.steps[step.target], choice.position) == kFailed);
      depth_ += choice.position > choice.bound ? 1 : 0;
    } else if (step.kind == Kind::LazyRun) {
      choice.position = matchOne(step, choice.position);
      depth_ += choice.position != kFailed && --choice.bound > 0 ? 1 : 0;
    } else if (step.kind == Kind::Prefer || step.kind == Kind::GreedyLoop) {
      at = step.target;
      if (step.remembersFailures) noteFailure(choice.step, choice.position);
    }
    return choice.position;
  }

  [[gnu::always_inline]] void set(int32_t index, int32_t value) {
    push({~index, std::exchange(registers_[index], value)});
  }

  [[gnu::always_inline]] void push(Choice choice) {
    if (depth_ == room_) growChoices();
    choices_[depth_++] = choice;
  }

  [[gnu::noinline]] void growChoices() {
    if (room_ == kMostChoices) searcher_.vm_.raise("java.lang.StackOverflowError");
    room_ = std::min(2 * room_ + 64, kMostChoices);
    searcher_.choices_.resize(room_);
    choices_ = searcher_.choices_.data();
  }

  [[gnu::noinline]] void charge() { searcher_.vm_.chargeOrHalt(std::exchange(work_, 0) * kStepsPerWork); }

  Searcher& searcher_;
  const Program& program_;
  const Search& search_;
  const Unit* text_;
  int32_t end_;
  int32_t* registers_ = searcher_.registers_.data();
  Choice* choices_ = searcher_.choices_.data();
  size_t room_ = searcher_.choices_.size();
  size_t depth_ = 0;
  int32_t work_ = 0;
};

bool Searcher::find(const Program& program, const Search& search, std::span<int32_t> groups) {
  if (std::ssize(registers_) < program.registers) registers_.resize(program.registers);
  // The loops are kept from becoming calls, which take longer for a few numbers.
  volatile int32_t* const registers = registers_.data();
  for (int32_t index = 2; index < 2 * program.groups; ++index) registers[index] = -1;
  if (!failedRounds_.empty()) failedRounds_ = decltype(failedRounds_)();
  String& text = search.text;
  const bool isFound = text.wide ? Attempt<char16_t>(*this, program, search, text.utf16().data()).find()
                                 : Attempt<uint8_t>(*this, program, search, text.latin1().data()).find();
  if (!isFound) return false;
  for (size_t index = 0; index < std::min<size_t>(groups.size(), 2 * program.groups); ++index)
    groups[index] = registers[index];
  return true;
}

}  // namespace shufflelab::java::regex
