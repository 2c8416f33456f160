#include "core/java/natives/regex/program.h"

#include <algorithm>
#include <utility>

namespace shufflelab::java::regex {
namespace {

using Kind = Step::Kind;

// In code points. A length of kUnbounded stands for any greater one too.
struct Extent {
  int64_t shortest = 0;
  int64_t longest = 0;
};

Extent extentOf(const Node& node) {
  Extent extent;
  switch (node.kind) {
    case Node::Kind::Set: return {1, 1};
    case Node::Kind::Capture:
    case Node::Kind::Atomic: return extentOf(node.children[0]);
    case Node::Kind::Backreference: throw Unsupported{"a backreference in a look-behind"};
    case Node::Kind::Sequence:
      for (const Node& child : node.children) {
        const auto [shortest, longest] = extentOf(child);
        extent = {extent.shortest + shortest, extent.longest + longest};
      }
      break;
    case Node::Kind::Alternation:
      extent.shortest = kUnbounded;
      for (const Node& child : node.children) {
        const auto [shortest, longest] = extentOf(child);
        extent = {std::min(extent.shortest, shortest), std::max(extent.longest, longest)};
      }
      break;
    case Node::Kind::Repeat:
      extent = extentOf(node.children[0]);
      extent = {extent.shortest * node.min, extent.longest * node.max};
      break;
    default: break;
  }
  return {std::min<int64_t>(extent.shortest, kUnbounded), std::min<int64_t>(extent.longest, kUnbounded)};
}

bool isRun(const Node& node) { return node.kind == Node::Kind::Repeat && node.children[0].kind == Node::Kind::Set; }

// Whether there is only one way to match it.
bool isRigid(const Node& node) {
  using enum Node::Kind;
  if (node.wasChoice || node.kind == Alternation || node.kind == Backreference || node.min != node.max) return false;
  return (node.kind >= Ahead && node.kind <= NotBehind) || std::ranges::all_of(node.children, isRigid);
}

bool hasCapture(const Node& node) {
  return node.kind == Node::Kind::Capture || std::ranges::any_of(node.children, hasCapture);
}

class Compiler {
 public:
  explicit Compiler(const Syntax& syntax) : syntax_(syntax) {}

  Program compileAll() && {
    const auto groups = static_cast<int32_t>(syntax_.groupNames.size());
    registers_ = 3 * groups;
    write(syntax_.root);
    add({Kind::Done});
    const bool hasBackreference = std::ranges::count(steps_, Kind::Backreference, &Step::kind) > 0;
    for (size_t at = 0; at < steps_.size(); ++at) {
      steps_[at].remembersFailures &= !hasBackreference;
      if (steps_[at].kind == Kind::GreedyRun) limitGoingBack(at);
    }
    bool isFirst = true;
    for (Step& step : steps_) {
      if (step.kind <= Kind::LazyRun && (isFirst || step.max > 1)) step.latin1 = Latin1Set(step.set);
      isFirst &= step.kind == Kind::Open;
    }
    const bool keepsGroups = std::ranges::count(steps_, Kind::KeepGroup, &Step::kind) > 0;
    const Step& first = steps_.front();
    const bool isOneRun =
        steps_.size() == 2 && first.kind <= Kind::PossessiveRun && first.min == 1 && first.latin1.isUsable();
    return {std::move(steps_), registers_, groups, syntax_.hasUnicodeBackreference, keepsGroups, isOneRun};
  }

 private:
  int32_t add(Step step) {
    steps_.push_back(std::move(step));
    return static_cast<int32_t>(steps_.size() - 1);
  }
  void aimHere(int32_t step) { steps_[step].target = static_cast<int32_t>(steps_.size()); }

  void write(const Node& node) {
    using enum Node::Kind;
    switch (node.kind) {
      case Set: add({.kind = Kind::One, .min = 1, .max = 1, .set = node.set}); break;
      case Sequence:
        for (const Node& child : node.children) write(child);
        break;
      case Alternation: writeAlternation(node); break;
      case Capture: writeCapture(node); break;
      case Repeat: writeRepeat(node); break;
      case Atomic: write(node.children[0], true); break;
      case Ahead:
      case NotAhead:
        writeApart({.kind = Kind::Ahead, .isNegated = node.kind == NotAhead}, node.children[0], Kind::Accept);
        break;
      case Behind:
      case NotBehind: writeLookBehind(node); break;
      case Backreference:
        if (node.group >= std::ssize(syntax_.groupNames)) return write({Set});
        add({.kind = Kind::Backreference, .ignoresCase = node.ignoresCase, .slot = node.group});
        break;
      case TextStart: add({Kind::TextStart}); break;
      case TextEnd: add({Kind::TextEnd}); break;
      case SearchStart: add({Kind::SearchStart}); break;
      case WordBoundary: add({.kind = Kind::WordBoundary, .set = node.set}); break;
    }
  }

  void writeAlternation(const Node& node) {
    std::vector<int32_t> jumps;
    for (const Node& child : std::span(node.children).first(node.children.size() - 1)) {
      const int32_t choice = add({Kind::Prefer});
      write(child);
      jumps.push_back(add({Kind::Jump}));
      aimHere(choice);
    }
    write(node.children.back());
    for (const int32_t jump : jumps) aimHere(jump);
  }

  void writeCapture(const Node& node, bool isAtomic = false) {
    const int32_t group = ++groupsBegun_;
    add({.kind = Kind::Open, .slot = group});
    write(node.children[0], isAtomic);
    add({.kind = Kind::Close, .slot = group});
  }

  void writeRepeat(const Node& node) {
    const Node& body = node.children[0];
    if (isRun(node)) {
      add({.kind = node.isLazy ? Kind::LazyRun : Kind::GreedyRun, .min = node.min, .max = node.max, .set = body.set});
    } else if (node.min == 0 && node.max == 1) {
      const int32_t choice = add({node.isLazy ? Kind::Defer : Kind::Prefer});
      write(body);
      aimHere(choice);
    } else {
      writeLoop(node);
    }
  }

  // Java has loops of another kind for rigid bodies, which shows in their groups: one inside the body is not unset on
  // the way back, and the body's own outlasts later runs of the loop.
  void writeLoop(const Node& node) {
    const Node& body = node.children[0];
    const int32_t slot = std::exchange(registers_, registers_ + 2);
    const int32_t group = groupsBegun_ + 1;
    add({.kind = Kind::Enter, .slot = slot});
    const int32_t loop = add({.kind = node.isLazy ? Kind::LazyLoop : Kind::GreedyLoop,
                              .remembersFailures = !node.isLazy && node.max == kUnbounded && dependence_ == 0,
                              .min = node.min,
                              .max = node.max,
                              .slot = slot});
    add({.kind = Kind::LoopBody, .slot = slot});
    const bool isGroup = body.kind == Node::Kind::Capture;
    const bool keepsInnerGroups = isRigid(body) && hasCapture(isGroup ? body.children[0] : body);
    ++dependence_;
    if (isGroup) {
      writeCapture(body, keepsInnerGroups);
    } else {
      write(body, keepsInnerGroups);
    }
    --dependence_;
    add({.kind = Kind::Jump, .target = loop});
    aimHere(loop);
    if (isGroup && !node.isLazy && isRigid(body))
      add({.kind = Kind::KeepGroup, .min = node.min, .target = group, .slot = slot});
  }

  void write(const Node& node, bool isAtomic) {
    isAtomic ? writeApart({Kind::Atomic}, node, Kind::Accept) : write(node);
  }

  void writeApart(Step step, const Node& body, Kind ending) {
    const int32_t start = add(std::move(step));
    write(body);
    add({ending});
    aimHere(start);
  }

  void writeLookBehind(const Node& node) {
    Extent extent = extentOf(node.children[0]);
    // Whatever ends in a longer run also ends in the shortest.
    if (isRun(node.children[0])) extent.longest = extent.shortest;
    if (extent.longest == kUnbounded) throw Unsupported{"a look-behind of unbounded length"};
    ++dependence_;
    writeApart({.kind = Kind::Behind,
                .isNegated = node.kind == Node::Kind::NotBehind,
                .min = static_cast<int32_t>(extent.shortest),
                .max = static_cast<int32_t>(extent.longest)},
               node.children[0], Kind::AcceptHere);
    --dependence_;
  }

  // A shorter run is futile if what follows cannot begin with one of its members, or needs nothing of the text at all.
  void limitGoingBack(size_t at) {
    Step& run = steps_[at++];
    while (steps_[at].kind == Kind::Open || steps_[at].kind == Kind::Close) ++at;
    const Step& next = steps_[at];
    const bool needsMember = next.kind <= Kind::LazyRun && next.min > 0;
    if (next.kind == Kind::Done || next.kind == Kind::Accept || next.kind == Kind::TextEnd ||
        (needsMember && next.set.intersection(run.set).empty())) {
      run.kind = Kind::PossessiveRun;
    } else if (needsMember) {
      run.target = static_cast<int32_t>(at);
    }
  }

  const Syntax& syntax_;
  std::vector<Step> steps_;
  int32_t registers_ = 0;
  int32_t groupsBegun_ = 0;
  int32_t dependence_ = 0;  // The loops and look-behinds around the current node.
};

}  // namespace

Program compile(const Syntax& syntax) { return Compiler(syntax).compileAll(); }

}  // namespace shufflelab::java::regex
