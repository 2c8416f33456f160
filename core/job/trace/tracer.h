#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>

#include "core/job/counters.h"
#include "core/job/task/input_cursor.h"
#include "core/job/trace/group_tracer.h"
#include "core/shuffle/map_output.h"

namespace shufflelab::job {

// Builds a task's trace from what happens in it. It only reads the task's Vm.
class Tracer {
 public:
  Tracer(java::Vm& vm, Display& display, InputCursor& input, TraceRequest request, TaskRole role);

  // A map's events. The mapper has just been given the cursor's record.
  void input();
  // Counts a record of the mapper's, and says whether mapped() has any use for it.
  bool heeds(uint32_t id) {
    nextId_ = id + 1;
    return inWindow(id) || seeksKey();
  }
  // These take a record with its id, bytes, partition and hash.
  void mapped(MapRecord record, java::Object* key, java::Object* value);
  void combined(MapRecord record, java::Object* key, java::Object* value);
  void sorted(const shuffle::MapOutput& output);
  void beginCombinerRun(const shuffle::MapOutput& output);
  // Does nothing if none is running.
  void endCombinerRun();
  void segment(int32_t partition, std::span<const shuffle::RecordRef> records, int64_t length);

  void merged(std::span<const shuffle::RecordRef> records, std::span<const shuffle::SegmentView> segments);
  // That of the reducer, or of the combiner that is running; else null.
  GroupTracer* groups() { return groups_ ? &*groups_ : nullptr; }

  // A record is written to the job's output; and then, or without that, as text to a file.
  void output(java::Object* key, java::Object* value);
  void line(java::String& file, shuffle::ByteView text, java::Object* key, java::Object* value);

  TaskTrace finish();

 private:
  // Follows sorted records, and keeps those that the trace shows.
  class Placer;

  [[nodiscard]] bool inWindow(int64_t id) const {
    return id >= trace_.window.first && id - trace_.window.first < trace_.window.count;
  }
  [[nodiscard]] bool shows(uint32_t id) const {
    return inWindow(id) || (!followed_.empty() && id >= *followed_.begin() && followed_.contains(id));
  }
  // Whether a list that the window does not bound can take one more.
  [[nodiscard]] bool hasRoom(size_t size) const;
  [[nodiscard]] bool seeksKey() const { return request_.seek && request_.seek->key; }
  // Ends the seeking.
  void openWindow(int64_t first);
  void seekInMerge(std::span<const shuffle::RecordRef> records, std::span<const shuffle::SegmentView> segments);
  void showInput();
  void showRecord(MapRecord record, java::Object* key, java::Object* value);
  bool showsOutput();

  java::Vm& vm_;
  Display& display_;
  InputCursor& input_;
  TaskRole role_;
  TraceRequest request_;
  TaskTrace trace_;  // Its window is empty while the request still seeks.
  int64_t nextId_ = 0;
  std::set<uint32_t> followed_;  // Beyond the window: what combiners made of its records.
  std::optional<GroupTracer> groups_;

  int64_t outputCount_ = 0;
  bool awaitsLine_ = false;                    // The last output has not been written as text.
  std::map<std::string, int64_t> lineCounts_;  // By file.
  java::Handle lastFile_{vm_, nullptr};
  int64_t* lastLineCount_ = nullptr;
};

}  // namespace shufflelab::job
