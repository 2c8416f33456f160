#include <algorithm>

#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"
#include "core/job/failure.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {
namespace {

// Keeps a buffer for each line of the user's that calls getBytes: one with old text in its tail, if there is any.
struct LongBuffers final : job::Observer {
  struct Sighting {
    job::SourceLine source;
    std::string text;
    std::string tail;
  };

  static bool isBlank(std::string_view tail) { return tail.find_first_not_of('\0') == std::string_view::npos; }

  void sawLongBuffer(job::RunningTask& task, shuffle::ByteView buffer, size_t length) override {
    const auto source = job::runningLine(task.vm());
    if (!source) return;
    const std::string_view all = shuffle::asText(buffer);
    auto known = std::ranges::find_if(sightings, [&](const Sighting& sighting) {
      return sighting.source.line == source->line && sighting.source.file == source->file;
    });
    if (known == sightings.end()) known = sightings.insert(known, {*source});
    if (!isBlank(known->tail)) return;
    known->text = all.substr(0, length);
    known->tail = all.substr(length);
  }

  std::vector<Sighting> sightings;
};

const Code::Call* callOn(const Code& code, const job::SourceLine& line) {
  for (const Code::Call& call : code.outline().calls) {
    const bool isThere =
        call.range.file == line.file && call.range.begin.line <= line.line && line.line <= call.range.end.line;
    if (isThere && call.method == "getBytes" && call.owner.starts_with("org.apache.hadoop.io.")) return &call;
  }
  return nullptr;
}

}  // namespace

Verdict staleTextBytes(Trial& trial) {
  if (!trial.code.mentions({"getBytes"})) co_return std::nullopt;
  LongBuffers observer;
  const Outcome usual = co_await trial.observe(observer, {.exactTextBytes = false});
  const Outcome& exact = *co_await trial.run();
  auto evidence = trial.contrast(phrase("As it is"), usual, phrase("Without the tail"), exact);
  if (evidence.empty()) co_return std::nullopt;
  for (const auto& [source, text, tail] : observer.sightings) {
    const Code::Call* call = callOn(trial.code, source);
    if (call == nullptr || trial.code.text(call->statement).contains("getLength")) continue;
    evidence.push_back({phrase("The buffer"), printable(text), printable(tail)});
    std::string replacement(trial.code.text(call->range));
    replacement.replace(replacement.rfind("getBytes"), std::string_view("get").size(), "copy");
    co_return Finding{
        .message = phrase("Text.getBytes returns the whole reused buffer, so a short text comes with the tail of an "
                          "earlier, longer one."),
        .fix = phrase("Use copyBytes, or pass getLength along with the array."),
        .source = source,
        .evidence = std::move(evidence),
        .otherRun = Variation{},
        .edit = Edit{call->range, replacement}};
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
