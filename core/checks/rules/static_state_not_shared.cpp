#include <algorithm>

#include "core/checks/lab/bench.h"
#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"
#include "core/java/vm/machine.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {
namespace {

using java::Field;

// Static fields that can come to differ between JVMs.
std::vector<const Field*> changeableStatics(Trial& trial) {
  std::vector<const Field*> fields;
  for (const Code::Class& type : trial.code.outline().classes) {
    for (const Field& field : trial.subject.program->image().classNamed(type.binaryName).fields) {
      const auto member = std::ranges::find(type.fields, field.name, &Code::Member::name);
      if (member == type.fields.end() || (field.modifiers & java::kStatic) == 0 || member->type == type.name) continue;
      const bool isFixed = field.kind != java::ValueKind::Reference || member->type == "java.lang.String" ||
                           member->type.ends_with("Pattern") || member->type.contains("Log");
      if ((field.modifiers & java::kFinal) == 0 || !isFixed) fields.push_back(&field);
    }
  }
  return fields;
}

// What the fields hold in the one JVM, as tasks begin and end.
struct SharedValues final : job::Observer {
  struct Sighting {
    const Field* field;
    std::string value;
    bool atBeginning;
  };
  static constexpr size_t kMost = 500;

  explicit SharedValues(std::vector<const Field*> fields) : fields(std::move(fields)) {}

  void taskBegins(job::RunningTask& task) override { look(task, true); }
  void taskEnds(job::RunningTask& task) override { look(task, false); }

  void look(job::RunningTask& task, bool atBeginning) {
    for (const Field* field : fields) {
      if (sightings.size() == kMost || task.vm().machine().classes().readyStatics(field->owner->id) == nullptr)
        continue;
      sightings.push_back({field, showValue(task.display(), *field, task.vm().staticField(*field)), atBeginning});
    }
  }

  std::vector<const Field*> fields;
  std::vector<Sighting> sightings;
};

bool isNamedInTasks(const Code& code, const job::RunResult& result, const Field& field) {
  return std::ranges::any_of(result.jobs, [&](const job::JobReport& job) {
    const job::JobClasses& classes = job.classes;
    return std::ranges::any_of(Names{classes.mapper, classes.reducer, classes.partitioner}, [&](std::string_view name) {
      const Code::Class* type = code.find(name);
      return type != nullptr && hasWord(code.text(type->range), field.name);
    });
  });
}

}  // namespace

Verdict staticStateNotShared(Trial& trial) {
  SharedValues observer(changeableStatics(trial));
  if (observer.fields.empty()) co_return std::nullopt;
  const Outcome& cluster = *co_await trial.run({.oneJvm = false});
  const Outcome shared = co_await trial.observe(observer, {.oneJvm = true});
  auto evidence = trial.contrast(phrase("In one JVM"), shared, phrase("On a cluster"), cluster);
  if (evidence.empty() || !shared.succeeded) co_return std::nullopt;
  // One JVM also has other random numbers.
  const Outcome& again = *co_await trial.run({.oneJvm = false, .seed = 1});
  if (cluster.succeeded && trial.compare(cluster.lines, again.lines)) co_return std::nullopt;

  // The likeliest cause is a field that tasks name, that was set before they began, and that is no reused Writable.
  const auto unlikeliness = [&](const SharedValues::Sighting& sighting) {
    const bool isWritable =
        trial.subject.program->image().linker().typeOf(*sighting.field).name.starts_with("org.apache.hadoop.io.");
    return std::tuple(isWritable, !isNamedInTasks(trial.code, shared.result, *sighting.field), !sighting.atBeginning);
  };
  std::ranges::stable_sort(observer.sightings, {}, unlikeliness);
  Bench bench(trial.subject);
  for (const auto& [field, value, atBeginning] : observer.sightings) {
    if (!bench.attempt([&] { bench.vm().initialize(*field->owner); })) continue;
    const std::string fresh = showValue(bench.display(), *field, bench.vm().staticField(*field));
    if (fresh == value) continue;
    evidence.push_back({phrase("In one JVM"), field->name + " = " + value});
    evidence.push_back({phrase("In a JVM of its own"), field->name + " = " + fresh});
    co_return Finding{
        .message =
            phrase("The result depends on the static field {a}.{b}, which on a cluster is not shared: the driver "
                   "and each task have a JVM of their own.",
                   field->owner->simpleName, field->name),
        .fix = phrase("Pass values to tasks in the Configuration and read them in setup; pass results back in counters "
                      "or files."),
        .source = trial.code.lineOfField(field->owner->name, field->name),
        .evidence = std::move(evidence),
        .otherRun = Variation{.oneJvm = !trial.subject.request.options.oneJvm}};
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
