#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/job/task/record_types.h"
#include "core/job/trace/group_tracer.h"
#include "core/shuffle/record.h"

namespace shufflelab::job {

// Sorted records as a reducer or a combiner meets them, through the Java class of the same name. The two APIs differ
// in what they compare, which objects they reuse and what they count.
class Groups {
 public:
  struct Setup {
    java::Vm& vm;
    java::Object& peer;
    java::Object& comparator;
    RecordTypes& types;
    std::span<const shuffle::RecordRef> records;
    bool reuseObjects;
    int64_t& recordCount;
    int64_t* groupCount;  // May be null, as may the tracer.
    GroupTracer* tracer;
  };

  static std::unique_ptr<Groups> open(const Setup& setup, bool oldApi);
  Groups(const Groups&) = delete;
  Groups& operator=(const Groups&) = delete;
  virtual ~Groups() = default;

  [[nodiscard]] bool serves(const java::Object& peer) const { return &peer == peer_.get(); }

  virtual bool nextKey() = 0;
  virtual bool nextRecord() = 0;
  virtual java::Object* nextValue() = 0;

  // The number of records that calls have reached.
  [[nodiscard]] size_t position() const { return next_; }
  // Nothing before the first call and after the last.
  [[nodiscard]] std::optional<shuffle::ByteView> keyOfCall() const;
  [[nodiscard]] std::optional<size_t> callStart() const { return callStart_; }
  [[nodiscard]] std::span<const shuffle::RecordRef> records() const { return records_; }
  // The object that the reducer was given.
  [[nodiscard]] java::Object* key() const { return key_; }

 protected:
  explicit Groups(const Setup& setup);

  [[nodiscard]] bool exhausted() const { return next_ == records_.size(); }
  void beginCall();
  void endCalls();
  // Makes the next record part of the current call. `verdict` is the comparator's on it.
  void pass(int verdict) {
    if (tracer_ != nullptr) [[unlikely]] {
      tracer_->join(next_, verdict);
    }
    shuffle::fetchAhead(records_, ++next_);
    vm_.refillBudget();
  }
  void noteRead() {
    if (tracer_ != nullptr) [[unlikely]] {
      tracer_->read(key_);
    }
  }
  void readValue(shuffle::ByteView bytes);
  [[noreturn]] void refuseNext();
  // Throws it on; an IOException inside a RuntimeException.
  [[noreturn]] void rethrowUnchecked(const java::JavaThrow& thrown, const std::string& message);

  java::Vm& vm_;
  RecordTypes& types_;
  std::unique_ptr<shuffle::KeyOrder> order_;
  std::span<const shuffle::RecordRef> records_;
  bool reuseObjects_;
  int64_t& recordCount_;
  GroupTracer* tracer_;
  size_t next_ = 0;

  // The peer's fields.
  java::Object*& key_;
  java::Object*& value_;
  int32_t& hasNext_;

 private:
  java::Handle peer_;
  int64_t* groupCount_;
  std::optional<size_t> callStart_;
};

}  // namespace shufflelab::job
