#pragma once

// A regular expression as steps for a Searcher. Unless a step says otherwise, the next one follows it.

#include <vector>

#include "core/java/natives/regex/latin1_set.h"
#include "core/java/natives/regex/syntax.h"

namespace shufflelab::java::regex {

struct Step {
  enum class Kind : uint8_t {
    One,  // A member of `set`.
    // From `min` to `max` members: as many as there are; and then fewer, if need be; or as few as will do.
    // Unless it is 0, a GreedyRun's `target` is a step that needs a member of its set right after the run.
    PossessiveRun,
    GreedyRun,
    LazyRun,
    Prefer,  // The next step, or else `target`.
    Defer,   // `target`, or else the next step.
    Jump,
    Open,  // Group `slot` begins.
    Close,
    // A loop is Enter, then GreedyLoop or LazyLoop, LoopBody, its body and a Jump to the second. `target` follows it.
    // Register `slot` counts its rounds, and the next has the start of the last.
    Enter,
    GreedyLoop,
    LazyLoop,
    LoopBody,
    // After a loop with register `slot`, if that went past `min`: the match ends with group `target` as it is now.
    KeepGroup,
    // Each of these is followed by a pattern of its own, up to an Accept or AcceptHere; then comes `target`.
    Atomic,
    Ahead,
    Behind,  // By `min` to `max` code points.
    Accept,
    AcceptHere,  // Only where the look-behind stands.
    Backreference,
    TextStart,
    TextEnd,
    SearchStart,
    WordBoundary,  // Between `set` and the rest.
    Done,
  };

  Kind kind = Kind::Done;
  bool isNegated = false;
  bool ignoresCase = false;
  // Of a GreedyLoop: what follows a round depends only on its position, so one that failed need not be tried again.
  bool remembersFailures = false;
  int32_t min = 0;
  int32_t max = 0;
  int32_t target = 0;
  int32_t slot = 0;
  CodePointSet set;
  Latin1Set latin1;  // The same, for a step that may pass many characters.
};

struct Program {
  std::vector<Step> steps;
  // Two for each group's bounds, then one for where each was opened, then the loops'.
  int32_t registers = 0;
  int32_t groups = 0;  // With group 0.
  bool foldsUnicodeCase = false;
  bool keepsGroups = false;
  bool isOneRun = false;  // Such as \s+ or [^a-z], with a usable Latin1Set.
};

// Throws Unsupported.
Program compile(const Syntax& syntax);

}  // namespace shufflelab::java::regex
