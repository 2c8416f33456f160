#include "core/job/task/groups.h"

#include <utility>

#include "core/java/vm/throwables.h"
#include "core/shuffle/grouping.h"

namespace shufflelab::job {
namespace {

using java::Object;
using java::Slot;
using shuffle::ByteView;

template <class T>
T& fieldOf(const Groups::Setup& setup, std::string_view name) {
  return setup.peer.field<T>(setup.vm.image().field("shufflelab.job.Groups", name).offset);
}

// Compares each record's bytes with those of the one before, and refills one key object for every record.
class NewApiGroups final : public Groups {
 public:
  explicit NewApiGroups(const Setup& setup) : Groups(setup) {
    if (!exhausted()) grouping_.emplace(*order_, records_.front().record().key);
  }

  bool nextKey() override {
    while (continues()) load();
    if (exhausted()) {
      endCalls();
      return false;
    }
    beginCall();
    if (!reuseObjects_) key_ = nullptr;
    load();
    return true;
  }

  bool nextRecord() override {
    if (exhausted()) {
      key_ = value_ = nullptr;
      endCalls();
      return false;
    }
    if (!continues() && tracer_ != nullptr) tracer_->beginCall(next_);
    load();
    noteRead();
    return true;
  }

  Object* nextValue() override {
    if (!std::exchange(holdsFirst_, false)) {
      if (!continues()) refuseNext();
      try {
        load();
      } catch (const java::JavaThrow& thrown) {
        rethrowUnchecked(thrown, "next value iterator failed");
      }
    }
    hasNext_ = static_cast<int32_t>(continues());
    noteRead();
    return value_;
  }

 private:
  [[nodiscard]] bool continues() const { return verdict_ == 0; }

  void load() {
    const uint8_t* const stored = records_[next_].stored;
    const shuffle::Record record = shuffle::Record::at(stored);
    holdsFirst_ = !continues();
    if (key_ == nullptr) key_ = types_.key.make();
    types_.key.read(record.key, *key_);
    readValue(record.value);
    pass(std::exchange(verdict_, kNoRecord));
    if (!exhausted())
      verdict_ = grouping_->normalizes() && records_[next_].stored == stored
                     ? 0
                     : judge(record.key, records_[next_].record().key);
    hasNext_ = static_cast<int32_t>(holdsFirst_ || continues());
    ++recordCount_;
  }

  [[gnu::always_inline]] int judge(ByteView previous, ByteView next) {
    const int verdict = grouping_->verdict(previous, next);
    return verdict != 0 && tracer_ != nullptr && grouping_->normalizes() && tracer_->showsNext(next_)
               ? order_->compare(previous, next)
               : verdict;
  }

  static constexpr int kNoRecord = -1;

  std::optional<shuffle::Grouping> grouping_;  // Unless there are no records.
  int verdict_ = kNoRecord;                    // On the next record.
  bool holdsFirst_ = false;                    // The call's first value is loaded, and not yet handed out.
};

// Compares each record's key, as an object, with the call's key, which stays as it is.
class OldApiGroups final : public Groups {
 public:
  explicit OldApiGroups(const Setup& setup)
      : Groups(setup),
        comparator_(vm_, &setup.comparator),
        compare_(vm_.image().method("java.util.Comparator", "compare")),
        isBuiltIn_(isBuiltInOrder(setup.comparator, types_.key.type())),
        ahead_(vm_, nullptr) {}

  bool nextKey() override {
    if (calls_ == 0) lookAhead();
    while (hasNext_ != 0) {
      pass(verdict_);
      lookAhead();
    }
    if (exhausted()) {
      endCalls();
      return false;
    }
    ahead_.reset(std::exchange(key_, ahead_.get()));
    if (!reuseObjects_) ahead_.reset(nullptr);
    ++calls_;
    beginCall();
    hasNext_ = 1;
    return true;
  }

  bool nextRecord() override { return false; }

  Object* nextValue() override {
    ++recordCount_;
    if (hasNext_ == 0) refuseNext();
    try {
      readValue(records_[next_].record().value);
      pass(verdict_);
      noteRead();
      lookAhead();
    } catch (const java::JavaThrow& thrown) {
      rethrowUnchecked(thrown, "problem advancing post rec#" + std::to_string(calls_ - 1));
    }
    return value_;
  }

 private:
  void lookAhead() {
    hasNext_ = 0;
    if (exhausted()) return;
    const ByteView bytes = records_[next_].record().key;
    if (ahead_.get() == nullptr) ahead_.reset(types_.key.make());
    types_.key.read(bytes, *ahead_.get());
    if (key_ == nullptr) return;
    verdict_ = isBuiltIn_
                   ? order_->compare(types_.key.write(*key_), bytes)
                   : vm_.callVirtual(compare_, {Slot::of(comparator_.get()), Slot::of(key_), Slot::of(ahead_.get())}).i;
    hasNext_ = static_cast<int32_t>(verdict_ == 0);
  }

  java::Handle comparator_;
  java::Method& compare_;
  bool isBuiltIn_;
  java::Handle ahead_;  // The next record's key.
  int verdict_ = 0;     // On the next record.
  int64_t calls_ = 0;
};

}  // namespace

std::unique_ptr<Groups> Groups::open(const Setup& setup, bool oldApi) {
  if (oldApi) return std::make_unique<OldApiGroups>(setup);
  return std::make_unique<NewApiGroups>(setup);
}

Groups::Groups(const Setup& setup)
    : vm_(setup.vm),
      types_(setup.types),
      order_(orderOf(setup.vm, setup.comparator, setup.types.key.type(), setup.types.seeksProofs)),
      records_(setup.records),
      reuseObjects_(setup.reuseObjects),
      recordCount_(setup.recordCount),
      tracer_(setup.tracer),
      key_(fieldOf<Object*>(setup, "key")),
      value_(fieldOf<Object*>(setup, "value")),
      hasNext_(fieldOf<int32_t>(setup, "hasNext")),
      peer_(setup.vm, &setup.peer),
      groupCount_(setup.groupCount) {}

std::optional<ByteView> Groups::keyOfCall() const {
  return callStart_.transform([&](size_t start) { return records_[start].record().key; });
}

void Groups::beginCall() {
  callStart_ = next_;
  if (groupCount_ != nullptr) ++*groupCount_;
  if (tracer_ != nullptr) tracer_->beginCall(next_);
}

void Groups::endCalls() {
  callStart_.reset();
  if (tracer_ != nullptr) tracer_->endCall();
}

[[gnu::always_inline]] void Groups::readValue(ByteView bytes) {
  if (value_ == nullptr || !reuseObjects_) value_ = types_.value.make();
  types_.value.read(bytes, *value_);
}

void Groups::refuseNext() { vm_.raise("java.util.NoSuchElementException", "iterate past last value"); }

void Groups::rethrowUnchecked(const java::JavaThrow& thrown, const std::string& message) {
  if (!thrown.exception->type->isSubclassOf(vm_.image().classNamed("java.io.IOException"))) throw thrown;
  throw java::JavaThrow{
      vm_.state<java::Throwables>().make("java.lang.RuntimeException", vm_.newString(message), thrown.exception)};
}

}  // namespace shufflelab::job
