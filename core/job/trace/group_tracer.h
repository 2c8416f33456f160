#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/job/trace/display.h"
#include "core/shuffle/record.h"

namespace shufflelab::job {

// Of their keys and values.
Volume volumeOf(std::span<const shuffle::RecordRef> records);

// Notes how sorted records fall into the calls of one reducer or combiner run.
class GroupTracer {
 public:
  // A record that the trace shows.
  struct Shown {
    size_t position;
    int64_t id;
  };

  // `shown` is in the order of `records`.
  GroupTracer(Display& display, std::span<const shuffle::RecordRef> records, std::vector<Shown> shown)
      : display_(display), records_(records), shown_(std::move(shown)) {
    shown_.push_back({std::numeric_limits<size_t>::max(), 0});
  }

  void beginCall(size_t position);
  // The record at `position` belongs to the current call.
  void join(size_t position, int verdict) {
    joined_ = position + 1;
    if (showsNext(position)) show(verdict);
  }
  // The code has taken the value of the record that joined last.
  void read(java::Object* key) {
    if (showsLast()) showRead(key);
  }
  void endCall();

  // Whether the trace shows the record that joins next, which is at `position`.
  [[nodiscard]] bool showsNext(size_t position) const { return shown_[nextShown_].position == position; }
  // Nothing in setup and cleanup.
  [[nodiscard]] std::optional<int64_t> call() const;
  // Whether the current call has a record in the trace; in setup and cleanup, whether the nearest record is.
  [[nodiscard]] bool showsCall();

  // Adds the records that no call has reached.
  void finish(std::vector<Grouped>& grouped, std::vector<ReduceCall>& calls);
  std::vector<HeavyKey> heaviestKeys();

 private:
  [[nodiscard]] bool showsLast() const { return nextShown_ > 0 && shown_[nextShown_ - 1].position + 1 == joined_; }
  [[gnu::noinline]] void show(int verdict);
  [[gnu::noinline]] void showRead(java::Object* key);
  [[gnu::noinline]] void listCall();

  Display& display_;
  std::span<const shuffle::RecordRef> records_;
  std::vector<Shown> shown_;  // It ends with a position that no record has.
  size_t nextShown_ = 0;
  std::vector<Grouped> grouped_;
  std::vector<ReduceCall> calls_;
  std::vector<HeavyKey> heaviest_;

  size_t joined_ = 0;
  int64_t callCount_ = 0;
  std::optional<HeavyKey> current_;
  bool isListed_ = false;  // The current call is the last of `calls_`.
};

}  // namespace shufflelab::job
