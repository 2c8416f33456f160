#include <algorithm>

#include "core/checks/failures/failures.h"
#include "core/checks/lab/text.h"

namespace shufflelab::checks {
namespace {

Finding wrongType(std::string message, std::string fix, std::string_view declared, std::string_view actual) {
  return {.check = "type-mismatch",
          .level = Level::Note,
          .message = std::move(message),
          .fix = std::move(fix),
          .evidence = {{phrase("Declared"), std::string(declared)}, {phrase("Actual"), std::string(actual)}}};
}

std::optional<Edit> declare(const Accident& accident, const std::string& setter, std::string type) {
  const Code& code = accident.code;
  const Code::Call* mapper = code.setter(accident.job, {"setMapperClass"});
  if (mapper == nullptr) return std::nullopt;
  const auto isVisible = [&](const java::Outline::File& file) {
    return file.path == mapper->range.file && std::ranges::contains(file.imports, type, &java::Outline::Import::name);
  };
  if (const Code::Class* own = code.find(type)) type = own->name;
  if (std::ranges::any_of(code.outline().files, isVisible)) type = simpleName(type);
  const Code::Call* call = code.callBeside(mapper, setter);
  if (call == nullptr) return code.addCallAfter(mapper, setter + '(' + type + ".class)");
  return Edit{call->arguments.front().range, type + ".class"};
}

std::optional<Finding> fromMapper(const Accident& accident) {
  const auto declared = between(accident.text, " from map: expected ", ",");
  const auto actual = between(accident.text, ", received ", "\n");
  if (!declared || !actual) return std::nullopt;
  const std::string setter =
      accident.text.contains("mismatch in key") ? "setMapOutputKeyClass" : "setMapOutputValueClass";
  Finding finding =
      wrongType(phrase("The mapper writes {a} where the job declares {b}.", simpleName(*actual), simpleName(*declared)),
                phrase("Call {a} with the class that the mapper writes: Hadoop does not read generic "
                       "types, and otherwise expects the job's output class.",
                       setter),
                *declared, *actual);
  if (accident.source) {
    finding.source = accident.source;
    finding.edit = declare(accident, setter, *actual);
  } else {
    finding.source = accident.code.lineOf(accident.job, {"setMapperClass"});
    finding.fix = phrase(
        "No map method of yours ran, so the input was passed on as it is: check setMapperClass, and put "
        "@Override on map.");
  }
  return finding;
}

std::optional<Finding> fromCombiner(const Accident& accident) {
  const auto actual = between(accident.text, " class: class ", " is not class ");
  const auto declared = between(accident.text, " is not class ", "\n");
  if (!declared || !actual || !accident.job.classes.combiner) return std::nullopt;
  Finding finding =
      wrongType(phrase("The combiner writes {a}, but it must write what the mapper writes, which is {b}.",
                       simpleName(*actual), simpleName(*declared)),
                phrase("Remove the combiner, or write one whose output types are the mapper's."), *declared, *actual);
  finding.source = accident.code.lineOf(accident.job, {"setCombinerClass"});
  const Code::Call* call = accident.code.setter(accident.job, {"setCombinerClass"});
  if (call != nullptr && call->wholeStatement) finding.edit = Edit{call->statement, ""};
  return finding;
}

std::optional<Finding> fromCast(const Accident& accident) {
  const auto actual = between(accident.text, "ClassCastException: class ", " cannot be cast");
  const auto rest = between(accident.text, " cannot be cast to class ", "\n");
  if (!rest || !actual) return std::nullopt;
  const std::string declared = rest->substr(0, rest->find(' '));
  const job::JobClasses& classes = accident.job.classes;
  const bool isShuffled = *actual == classes.mapOutputKey || *actual == classes.mapOutputValue;
  if (!isShuffled && !actual->starts_with("org.apache.hadoop.io.")) return std::nullopt;
  Finding finding =
      wrongType(phrase("The code expects {a}, but is given {b}.", simpleName(declared), simpleName(*actual)),
                phrase("A mapper's input types must be those of the input format, which for text are "
                       "LongWritable and Text; a reducer's must be the mapper's output types."),
                declared, *actual);
  finding.source = accident.source;
  return finding;
}

}  // namespace

std::optional<Finding> typeMismatch(const Accident& accident) {
  return fromMapper(accident).or_else([&] { return fromCombiner(accident); }).or_else([&] {
    return fromCast(accident);
  });
}

}  // namespace shufflelab::checks
