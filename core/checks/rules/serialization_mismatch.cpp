
#include "core/checks/lab/bench.h"
#include "core/checks/lab/text.h"
#include "core/checks/rules/rules.h"
#include "core/job/task/running_task.h"

namespace shufflelab::checks {
namespace {

// An object as the mapper wrote it.
struct Specimen {
  java::Class* type = nullptr;
  shuffle::Bytes bytes;
  std::vector<std::string> fields;
};

std::vector<std::string> showFields(java::Vm& vm, job::Display& display, java::Object& object) {
  std::vector<std::string> shown;
  for (const java::Field* field : fieldsOf(*object.type, false)) {
    shown.push_back(field->name + " = " + showValue(display, *field, valueOf(vm, &object, *field)));
  }
  return shown;
}

struct Specimens final : job::Observer {
  // The first ones, and then fewer and fewer.
  static constexpr size_t kFirst = 32;

  void mapped(job::RunningTask& task, java::Object& key, java::Object& value, const shuffle::Record& record,
              int32_t /*partition*/) override {
    if (configuration.empty()) configuration = task.description().configuration;
    if (++seen < next) return;
    next = seen + 1 + seen / kFirst * seen / 8;
    keep(task, key, record.key, keys);
    keep(task, value, record.value, values);
  }

  static void keep(job::RunningTask& task, java::Object& object, shuffle::ByteView bytes, std::vector<Specimen>& kept) {
    if (object.type->isLibrary) return;
    kept.push_back({object.type, {bytes.begin(), bytes.end()}, showFields(task.vm(), task.display(), object)});
  }

  shuffle::Bytes configuration;
  size_t seen = 0;
  size_t next = 0;
  std::vector<Specimen> keys;
  std::vector<Specimen> values;
};

// Reads the specimens of one class back, into new objects and into one that is reused.
class RoundTrip {
 public:
  RoundTrip(Trial& trial, java::Class& type, shuffle::ByteView configuration)
      : trial_(trial), type_(type), bench_(trial.subject) {
    const bool made = bench_.attempt([&] {
      codec_.emplace(bench_.vm(), type, bench_.configure(configuration));
      reused_.reset(codec_->make());
    });
    if (!made) codec_.reset();
  }

  std::optional<Finding> check(const Specimen& written) {
    if (!codec_) return std::nullopt;
    const auto fresh = bench_.attempt([&] { fresh_.reset(codec_->make()); }) ? readBack(written, fresh_) : std::nullopt;
    if (!fresh)
      return mismatch({{phrase("Written"), joined(written.fields)}, {phrase("Read back"), "", bench_.failure()}});
    // Equal hash tables may write their entries in different orders.
    if (fresh->bytes != written.bytes) {
      if (auto evidence = differingFields(phrase("Written"), written, phrase("Read back"), *fresh); !evidence.empty()) {
        return mismatch(std::move(evidence));
      }
    }
    const auto again = readBack(written, reused_);
    if (!again || again->bytes == fresh->bytes) return std::nullopt;
    auto evidence = differingFields(phrase("In a new object"), *fresh, phrase("In a reused object"), *again);
    if (evidence.empty()) return std::nullopt;
    Finding finding = mismatch(std::move(evidence));
    finding.message = phrase(
        "{a}.readFields leaves some of the last record in the object, and Hadoop reads every record "
        "into the same one.",
        type_.simpleName);
    finding.fix = phrase("Set every field in readFields, and clear each list or map before filling it.");
    return finding;
  }

 private:
  static std::string joined(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += (text.empty() ? "" : "\n") + printable(line);
    return text;
  }

  // With the bytes that it then writes, if it can.
  std::optional<Specimen> readBack(const Specimen& written, const java::Handle& object) {
    if (!bench_.attempt([&] { codec_->read(written.bytes, *object.get()); })) return std::nullopt;
    Specimen read{.fields = showFields(bench_.vm(), bench_.display(), *object.get())};
    bench_.attempt([&] { read.bytes.assign_range(codec_->write(*object.get())); });
    return read;
  }

  static std::vector<Evidence> differingFields(std::string firstLabel, const Specimen& first, std::string secondLabel,
                                               const Specimen& second) {
    std::vector<std::string> left;
    std::vector<std::string> right;
    for (size_t at = 0; at < first.fields.size(); ++at) {
      if (sortedBytes(first.fields[at]) == sortedBytes(second.fields[at])) continue;
      left.push_back(first.fields[at]);
      right.push_back(second.fields[at]);
    }
    if (left.empty()) return {};
    return {{std::move(firstLabel), joined(left)}, {std::move(secondLabel), joined(right)}};
  }

  [[nodiscard]] Finding mismatch(std::vector<Evidence> evidence) const {
    for (const char* name : {"write", "readFields"}) {
      if (const Code::Member* method = trial_.code.method(type_.name, {name})) {
        evidence.push_back({name, trial_.code.excerpt(method->range)});
      }
    }
    return {.message = phrase("{a}.readFields does not read back what write has written.", type_.simpleName),
            .fix = phrase("Read the same fields in the same order, each with the call that matches its write."),
            .source = trial_.code.lineOf(type_.name, {"readFields"}),
            .evidence = std::move(evidence)};
  }

  Trial& trial_;
  java::Class& type_;
  Bench bench_;
  std::optional<job::Codec> codec_;
  java::Handle fresh_{bench_.vm(), nullptr};
  java::Handle reused_{bench_.vm(), nullptr};
};

}  // namespace

Verdict serializationMismatch(Trial& trial) {
  const bool hasOwnClass = trial.code.find(trial.classes.mapOutputKey) != nullptr ||
                           trial.code.find(trial.classes.mapOutputValue) != nullptr;
  if (!hasOwnClass || trial.job.reduces.empty()) co_return std::nullopt;
  Specimens observer;
  co_await trial.observe(observer);
  for (const std::vector<Specimen>* specimens : {&observer.keys, &observer.values}) {
    if (specimens->empty()) continue;
    RoundTrip trip(trial, *specimens->front().type, observer.configuration);
    for (const Specimen& specimen : *specimens) {
      if (auto finding = trip.check(specimen)) co_return finding;
      co_await Pause();
    }
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
