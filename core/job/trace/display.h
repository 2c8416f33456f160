#pragma once

#include <memory>
#include <optional>

#include "core/job/task/record_types.h"
#include "core/job/trace.h"

namespace shufflelab::job {

// Shows a task's keys and values as text. Whatever Java that takes runs on copies, in a Vm of its own, so the task
// cannot tell that it is watched.
class Display {
 public:
  // `configuration` must outlive it.
  Display(java::Vm& watched, shuffle::ByteView configuration);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display();

  // Takes an object of the watched Vm, or null.
  Shown show(java::Object* object);

  // The rest require these, which are the watched Vm's.
  void setTypes(RecordTypes& types) { types_ = &types; }
  Shown showKey(shuffle::ByteView bytes);
  Shown showValue(shuffle::ByteView bytes);
  // The sort comparator's answer; nothing if it fails.
  std::optional<int32_t> compare(shuffle::ByteView a, shuffle::ByteView b);

 private:
  class Workshop;

  Shown showSerialized(Codec RecordTypes::* side, shuffle::ByteView bytes);
  // Nothing if the Java fails.
  template <class Action>
  auto inWorkshop(Action action) -> std::optional<decltype(action(std::declval<Workshop&>()))>;

  java::Vm& watched_;
  shuffle::ByteView configuration_;
  RecordTypes* types_ = nullptr;
  std::unique_ptr<Workshop> workshop_;
  bool hasHalted_ = false;  // Then it would most likely be as slow again, and no more Java is run.
};

}  // namespace shufflelab::job
