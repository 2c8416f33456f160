
#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"
#include "core/java/common/utf.h"
#include "core/job/failure.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {
namespace {

struct Replacements final : job::Observer {
  struct Decoding {
    std::string bytes;
    std::optional<job::SourceLine> source;
  };
  static constexpr size_t kMost = 20;

  void decoded(job::RunningTask& task, std::string_view bytes) override {
    if (found.size() < kMost && !isUtf8(bytes)) found.push_back({std::string(bytes), job::runningLine(task.vm())});
  }

  std::vector<Decoding> found;
};

}  // namespace

Verdict inputNotUtf8(Trial& trial) {
  std::vector<const InputLine*> suspects;
  for (const InputLine& line : trial.input.lines) {
    if (!isUtf8(line.text)) suspects.push_back(&line);
  }
  if (suspects.empty()) co_return std::nullopt;
  Replacements observer;
  co_await trial.observe(observer);
  for (const auto& [bytes, source] : observer.found) {
    for (const InputLine* line : suspects) {
      const std::string_view text = withoutLineEnd(line->text);
      if (!text.contains(bytes) && !bytes.contains(text)) continue;
      co_return Finding{
          .message = phrase("The input is not UTF-8, but is decoded as that, so some of its characters are lost and "
                            "different words can become one."),
          .fix = isUtf16(text) ? phrase("Save the file as UTF-8.")
                               : phrase("Save the file as UTF-8, or decode it with new String(value.getBytes(), 0, "
                                        "value.getLength(), \"GBK\") and its own charset's name."),
          .source = source,
          .evidence = {{phrase("Bytes"), printable(bytes)},
                       {phrase("Decoded"), printable(java::toUtf8(java::toUtf16(bytes)))}},
          .input = placeOf(trial.subject.files, trial.input, *line)};
    }
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
