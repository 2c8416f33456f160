#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/job/trace/display.h"
#include "core/shuffle/record.h"

namespace shufflelab::job {

// Notes how sorted records fall into the calls of one reducer or combiner run.
class GroupTracer {
 public:
  // The id of the record at a position; nothing if the trace does not show it.
  using Identify = std::function<std::optional<int64_t>(size_t position)>;

  GroupTracer(Display& display, std::span<const shuffle::RecordRef> records, Identify identify)
      : display_(display), records_(records), identify_(std::move(identify)) {}

  void beginCall(size_t position);
  // The record at `position` belongs to the current call.
  void join(size_t position, int verdict);
  // The code has taken the value of the record that joined last.
  void read(java::Object* key);
  void endCall();

  [[nodiscard]] bool shows(size_t position) const { return identify_(position).has_value(); }
  // Nothing in setup and cleanup.
  [[nodiscard]] std::optional<int64_t> call() const;
  // Whether the current call has a record in the trace; in setup and cleanup, whether the nearest record is.
  [[nodiscard]] bool showsCall();

  // Adds the records that no call has reached.
  void finish(std::vector<Grouped>& grouped, std::vector<ReduceCall>& calls);
  std::vector<HeavyKey> heaviestKeys();

 private:
  void listCall();

  Display& display_;
  std::span<const shuffle::RecordRef> records_;
  Identify identify_;
  std::vector<Grouped> grouped_;
  std::vector<ReduceCall> calls_;
  std::vector<HeavyKey> heaviest_;

  size_t joined_ = 0;
  int64_t callCount_ = 0;
  std::optional<HeavyKey> current_;
  bool isListed_ = false;  // The current call is the last of `calls_`.
};

}  // namespace shufflelab::job
