#include "core/job/json.h"

#include <array>
#include <utility>

#include "core/java/syntax/cleanup.h"
#include "core/job/json_writer.h"

namespace shufflelab::java {

static std::string_view jsonName(ConsoleStream stream) { return stream == ConsoleStream::Out ? "out" : "err"; }

static std::string_view jsonName(Completion::Kind kind) {
  return std::array{"variable", "field", "method", "class", "package"}[std::to_underlying(kind)];
}

}  // namespace shufflelab::java

namespace shufflelab::job {

static std::string_view jsonName(TaskKind kind) { return kind == TaskKind::Map ? "map" : "reduce"; }

static std::string_view jsonName(TaskReport::State state) {
  return std::array{"not-run", "succeeded", "failed"}[std::to_underlying(state)];
}

static std::string_view jsonName(Failure::Kind kind) {
  return std::array{
      "exception", "out-of-steps", "exit", "limit", "commit", "worker-lost", "internal"}[std::to_underlying(kind)];
}

std::string compileResultJson(const java::Program& program, bool withOutline) {
  JsonWriter json;
  json.open('{');
  json.member("errors", program.errors());
  json.member("mainClasses", program.mainClasses());
  json.member("outline", withOutline ? std::optional(program.outline()) : std::nullopt);
  json.close('}');
  return json.take();
}

std::string cleanSourceJson(std::string_view text) {
  const java::CleanedSource cleaned = java::cleanCopiedSource(text);
  JsonWriter json;
  json.open('{');
  json.fields(cleaned);
  json.member("summary", cleaned.summary());
  json.close('}');
  return json.take();
}

std::string toJson(const TaskOrder& order) {
  JsonWriter json;
  json.open('{');
  json.member("id", order.id);
  json.member("job", order.job);
  json.member("kind", order.kind);
  json.member("index", order.index);
  json.member("bytes", order.bytes);
  json.member("inputs", order.inputs);
  json.close('}');
  return json.take();
}

std::string toJson(const std::optional<java::Declaration>& declaration) { return jsonOf(declaration); }
std::string toJson(const std::vector<java::Completion>& completions) { return jsonOf(completions); }
std::string toJson(const RunProgress& progress) { return jsonOf(progress); }
std::string toJson(const TaskReport& report) { return jsonOf(report); }
std::string toJson(const RunResult& result) { return jsonOf(result); }

std::string reportJson(const RunResult& result, std::string_view findingsJson) {
  const auto trimmed = [](const std::string& label) { return label.substr(0, label.find_last_not_of(' ') + 1); };
  const Failure* failure = firstTaskFailure(result);
  JsonWriter json;
  json.open('{');
  json.member("error", failure != nullptr ? std::optional(failure->message.substr(0, failure->message.find('\n')))
                                          : std::nullopt);
  json.key("counters");
  json.open('[');
  for (const JobReport& job : result.jobs) {
    json.open('{');
    for (const Counter& counter : job.counters) {
      json.member(trimmed(counter.groupLabel) + '/' + trimmed(counter.label), counter.value);
    }
    json.close('}');
  }
  json.close(']');
  json.key("findings");
  json.literal(findingsJson);
  json.close('}');
  return json.take();
}

}  // namespace shufflelab::job
