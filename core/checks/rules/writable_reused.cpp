#include <algorithm>

#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {
namespace {

struct Store {
  const Code::Call* call;
  const java::Outline::Argument* argument;
};

// A call that puts one of Hadoop's objects, as it came, into a collection.
std::optional<Store> findStore(const Trial& trial) {
  const Code& code = trial.code;
  const auto isShuffled = [&](std::string_view type) {
    return std::ranges::contains(std::array{simpleName(trial.classes.mapOutputKey),
                                            simpleName(trial.classes.mapOutputValue), std::string("Text")},
                                 simpleName(type));
  };
  for (const std::string& name : {trial.classes.reducer, trial.classes.combiner.value_or(""), trial.classes.mapper}) {
    for (const Code::Call* call : code.callsIn(name, {"add", "addLast", "addFirst", "put", "offer", "push"})) {
      for (const java::Outline::Argument& argument : call->arguments) {
        const std::string_view text = code.text(argument.range);
        const bool isAsItCame = std::ranges::all_of(text, isWordByte) || text.ends_with(".next()");
        if (isAsItCame && isShuffled(argument.type)) return Store{call, &argument};
      }
    }
  }
  return std::nullopt;
}

std::optional<Edit> copyOf(const Code& code, const java::Outline::Argument& argument) {
  const std::string text(code.text(argument.range));
  const std::string type = simpleName(argument.type);
  if (type == "Text") return Edit{argument.range, "new Text(" + text + ')'};
  if (std::ranges::contains(Names{"IntWritable", "LongWritable", "FloatWritable", "DoubleWritable"}, type)) {
    return Edit{argument.range, "new " + type + '(' + text + ".get())"};
  }
  return Edit{argument.range,
              "org.apache.hadoop.io.WritableUtils.clone(" + text + ", new org.apache.hadoop.conf.Configuration())"};
}

}  // namespace

Verdict writableReused(Trial& trial) {
  const Variation variation{.reuseObjects = false};
  const Outcome& usual = *co_await trial.run();
  const Outcome& fresh = *co_await trial.run(variation);
  auto evidence = trial.contrast(phrase("As it is"), usual, phrase("With a new object each time"), fresh);
  if (evidence.empty()) co_return std::nullopt;
  const auto store = findStore(trial);
  const std::string& suspect = trial.job.reduces.empty() ? trial.classes.mapper : trial.classes.reducer;
  co_return Finding{
      .message = phrase("The code keeps a key or value that Hadoop goes on to refill, as it hands out the same object "
                        "every time."),
      .fix = phrase("Keep a copy, such as new Text(value) or WritableUtils.clone(value, conf), or just the fields that "
                    "you need."),
      .source = store ? Code::lineOf(store->call->range) : trial.code.lineOf(suspect, {"reduce", "map"}),
      .evidence = std::move(evidence),
      .otherRun = variation,
      .edit = store ? copyOf(trial.code, *store->argument) : std::nullopt};
}

}  // namespace shufflelab::checks
