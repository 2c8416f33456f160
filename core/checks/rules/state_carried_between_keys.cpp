#include <algorithm>

#include "core/checks/lab/bench.h"
#include "core/checks/rules/rules.h"
#include "core/job/task/running_task.h"
#include "core/job/trace/object_copy.h"

namespace shufflelab::checks {
namespace {

using java::Field;

// Finds the reducer's fields that differ between the beginnings of its first calls.
struct ChangingFields final : job::Observer {
  struct Change {
    const Field* field;
    std::string first;
    std::string later;
  };
  static constexpr int kWatchedCalls = 4;

  void taskBegins(job::RunningTask& /*task*/) override {
    calls = 0;
    firstValues.clear();
  }

  void callBegins(job::RunningTask& task, java::Object& reducer) override {
    if (!isReducer(task) || ++calls > kWatchedCalls) return;
    for (const bool statics : {false, true}) {
      for (const Field* field : fieldsOf(*reducer.type, statics)) {
        if (!holdsData(task.vm().image().linker().typeOf(*field).name)) continue;
        std::string shown = showValue(task.display(), *field, valueOf(task.vm(), &reducer, *field));
        const std::string& first = firstValues.try_emplace(field, shown).first->second;
        if (shown != first && !std::ranges::contains(changes, field, &Change::field))
          changes.push_back({field, first, shown});
      }
    }
  }

  // Not Writables that are refilled for each write, nor outputs.
  static bool holdsData(std::string_view type) { return !type.starts_with("org.apache.") && !type.ends_with("Random"); }

  int calls = 0;
  std::map<const Field*, std::string> firstValues;
  std::vector<Change> changes;
};

// Begins each call with a field as it was at the first.
struct FieldResetter final : job::Observer {
  struct FirstValue {
    explicit FirstValue(java::Vm& vm) : copy(vm, nullptr) {}
    std::optional<java::Slot> value;
    java::Handle copy;
  };

  explicit FieldResetter(const Field& field) : field(field) {}

  void callBegins(job::RunningTask& task, java::Object& reducer) override {
    if (!isReducer(task)) return;
    java::Vm& vm = task.vm();
    const auto copyOf = [&](java::Slot value) {
      const bool isObject = field.kind == java::ValueKind::Reference && value.ref != nullptr;
      return isObject ? java::Slot::of(job::copyInto(vm, *value.ref)) : value;
    };
    auto& first = vm.state<FirstValue>();
    if (first.value) return setValue(vm, &reducer, field, copyOf(*first.value));
    first.value = copyOf(valueOf(vm, &reducer, field));
    if (field.kind == java::ValueKind::Reference) first.copy.reset(first.value->ref);
  }

  const Field& field;
};

// A reducer that writes when it ends, as for a top ten, keeps state on purpose.
bool writesAtEnd(const Code& code, std::string_view reducer) {
  const Code::Member* last = code.method(reducer, {"cleanup", "close"});
  return last != nullptr && (code.text(last->range).contains("write") || code.text(last->range).contains("collect"));
}

}  // namespace

Verdict stateCarriedBetweenKeys(Trial& trial) {
  const std::string& reducer = trial.classes.reducer;
  const auto hasData = [](const Code::Class* type) {
    return std::ranges::any_of(type->fields, ChangingFields::holdsData, &Code::Member::type);
  };
  if (std::ranges::none_of(trial.code.lineage(reducer), hasData) || writesAtEnd(trial.code, reducer))
    co_return std::nullopt;
  ChangingFields observer;
  const Outcome usual = co_await trial.observe(observer);
  for (const auto& [field, first, later] : observer.changes) {
    FieldResetter resetter(*field);
    const Outcome reset = co_await trial.observe(resetter);
    auto evidence =
        trial.contrast(phrase("As it is"), usual, phrase("With {a} reset for each key", field->name), reset);
    if (evidence.empty() || !reset.succeeded) continue;
    evidence.push_back({phrase("At the first key"), field->name + " = " + first});
    evidence.push_back({phrase("At a later key"), field->name + " = " + later});
    co_return Finding{
        .level = Level::Note,
        .message = phrase("The field {a} carries what it gathered for one key into the output of the next, since one "
                          "reducer object handles many keys.",
                          field->name),
        .fix =
            phrase("Unless that is meant, make it a local variable of reduce, or clear it at the start of each call."),
        .source = trial.code.lineOfField(field->owner->name, field->name),
        .evidence = std::move(evidence)};
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
