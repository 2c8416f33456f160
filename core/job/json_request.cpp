#include <nlohmann/json.hpp>
#include <stdexcept>

#include "core/job/json.h"

namespace shufflelab::job {
namespace {

using Json = nlohmann::json;

// These leave `target` alone if the field is absent or null.
template <class T>
void read(const Json& object, const char* name, std::optional<T>& target) {
  if (const auto found = object.find(name); found != object.end() && !found->is_null()) target = found->get<T>();
}

template <class T>
void read(const Json& object, const char* name, T& target) {
  std::optional<T> value;
  read(object, name, value);
  if (value) target = std::move(*value);
}

TieOrder tieOrderNamed(const std::string& name) {
  if (name == "hadoop") return TieOrder::Hadoop;
  if (name == "reversed") return TieOrder::Reversed;
  if (name == "shuffled") return TieOrder::Shuffled;
  throw std::invalid_argument("There is no tie order called " + name);
}

RunOptions optionsOf(const Json& object) {
  RunOptions options;
  read(object, "oneJvm", options.oneJvm);
  read(object, "splitBytes", options.splitBytes);
  read(object, "reducers", options.reducers);
  read(object, "combinerRuns", options.combinerRuns);
  options.tieOrder = tieOrderNamed(object.value("tieOrder", "hadoop"));
  read(object, "reuseObjects", options.reuseObjects);
  read(object, "exactTextBytes", options.exactTextBytes);
  read(object, "variedJob", options.variedJob);
  read(object, "seed", options.seed);
  read(object, "startMillis", options.startMillis);
  read(object, "traceRecords", options.traceRecords);
  read(object, "stepBudget", options.stepBudget);
  read(object, "hotHeat", options.hotHeat);
  return options;
}

}  // namespace

RunRequest parseRunRequest(std::string_view json) {
  const Json object = Json::parse(json);
  RunRequest request{.mainClass = object.at("mainClass"), .arguments = object.at("arguments")};
  for (const Json& binding : object.value("bindings", Json::array())) {
    request.bindings.push_back({.path = binding.at("path"), .target = binding.at("target")});
  }
  read(object, "fallbackInput", request.fallbackInput);
  request.options = optionsOf(object.value("options", Json::object()));
  return request;
}

}  // namespace shufflelab::job
