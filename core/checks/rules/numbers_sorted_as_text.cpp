
#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"
#include "core/shuffle/key_order.h"

namespace shufflelab::checks {
namespace {

std::string textOf(const ShuffleLog::Call& call) {
  return std::string(shuffle::asText(shuffle::contentOf(shuffle::Format::Text, shuffle::asBytes(call.keys.front()))));
}

}  // namespace

Verdict numbersSortedAsText(Trial& trial) {
  if (trial.classes.mapOutputKey != "org.apache.hadoop.io.Text" || trial.classes.sortComparator) co_return std::nullopt;
  const std::vector<ShuffleLog::Call>& calls = (co_await trial.shuffle())->calls;
  for (const ShuffleLog::Call& call : calls) {
    if (!numberIn(textOf(call))) co_return std::nullopt;
  }
  for (size_t at = 1; at < calls.size(); ++at) {
    const std::string first = textOf(calls[at - 1]);
    const std::string second = textOf(calls[at]);
    if (calls[at - 1].reducer != calls[at].reducer || numberIn(first) <= numberIn(second)) continue;
    co_return Finding{
        .level = Level::Note,
        .message = phrase("The keys are numbers held as Text, which sorts them character by character."),
        .fix = phrase("For numeric order, make the key an IntWritable, a LongWritable or a DoubleWritable."),
        .source = trial.code.lineOf(trial.classes.mapper, {"map"}),
        .evidence = {{phrase("Sorted first"), first}, {phrase("Sorted next"), second}},
        .key = first};
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
