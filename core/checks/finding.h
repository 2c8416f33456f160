#pragma once

// What the checks say. wasm/host/src/findings.ts has the same shapes for TypeScript, and explains each field.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/compiler/outline.h"
#include "core/job/trace.h"

namespace shufflelab::checks {

enum class Level : uint8_t { Warning, Note };

// How a rerun differs from the user's run; see job::RunOptions.
struct Variation {
  std::optional<bool> oneJvm;
  std::optional<int64_t> splitBytes;
  std::optional<int32_t> reducers;
  std::optional<int32_t> combinerRuns;
  job::TieOrder tieOrder = job::TieOrder::Hadoop;
  bool reuseObjects = true;
  bool exactTextBytes = true;  // Stale bytes would make every other variation seem to matter.
  uint32_t seed = 0;           // Added to the run's.

  auto operator<=>(const Variation&) const = default;
};

struct Evidence {
  std::string label;
  std::string text;
  std::string marked;
};

struct Edit {
  java::SourceRange range;
  std::string text;
};

struct InputPlace {
  std::string file;
  std::optional<int64_t> line;
};

struct InputText {
  std::string file;
  std::string text;
};

struct Finding {
  std::string check;
  Level level = Level::Warning;
  std::optional<int32_t> job;
  std::string message;
  std::string fix;
  std::optional<job::SourceLine> source;
  std::vector<Evidence> evidence;
  std::optional<InputPlace> input;
  job::Shown key;
  std::optional<Variation> otherRun;
  std::optional<Edit> edit;
  std::vector<InputText> smallestInput;
};

// Every English text of a finding goes through this, so that a test can hold the page's translations to them all. It
// puts the values in place of {a}, {b} and {c}. The user's own data belongs in the evidence, which is not translated.
std::string phrase(std::string_view pattern, std::string_view a = {}, std::string_view b = {}, std::string_view c = {});

}  // namespace shufflelab::checks
