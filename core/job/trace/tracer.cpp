#include "core/job/trace/tracer.h"
#include "core/bytes/blocks.h"

#include <algorithm>
#include <utility>

#include "core/job/failure.h"
#include "core/job/paths.h"

namespace shufflelab::job {
namespace {

using java::Object;
using shuffle::RecordRef;

// Further into a file than this, a trace gives no line numbers.
constexpr int64_t kMostBytesToScan = int64_t{4} << 20;
// Inputs, outputs and the combiners' records may be this many times as many as the window's records.
constexpr int64_t kMostPerWindowRecord = 4;

}  // namespace

class Tracer::Placer {
 public:
  Placer(Tracer& tracer, std::vector<Placed>& placed) : tracer_(tracer), placed_(placed) {}

  [[gnu::always_inline]] void next(const RecordRef& record, int32_t partition) {
    const bool shown = tracer_.shows(record.id);
    if (shown) place(record, partition);
    previous_ = shown ? record.stored : nullptr;
    partition_ = partition;
    ++position_;
  }

 private:
  [[gnu::noinline]] void place(RecordRef record, int32_t partition) {
    placed_.push_back({.id = record.id, .position = position_});
    if (previous_ != nullptr && partition == partition_) {
      placed_.back().comparison = tracer_.display_.compare(shuffle::Record::at(previous_).key, record.record().key);
    }
  }

  Tracer& tracer_;
  std::vector<Placed>& placed_;
  int64_t position_ = 0;
  const uint8_t* previous_ = nullptr;  // Null unless it is shown.
  int32_t partition_ = 0;
};

Tracer::Tracer(java::Vm& vm, Display& display, InputCursor& input, TraceRequest request, TaskRole role)
    : vm_(vm), display_(display), input_(input), role_(role), request_(std::move(request)) {
  if (!request_.seek) openWindow(request_.window.first);
}

void Tracer::openWindow(int64_t first) {
  request_.seek.reset();
  trace_.window = {first, request_.window.count};
}

bool Tracer::hasRoom(size_t size) const { return std::cmp_less(size / kMostPerWindowRecord, trace_.window.count); }

void Tracer::input() {
  const auto index = input_.index();
  if (!index) return;
  if (inWindow(role_ == TaskRole::MapOnly ? *index : nextId_) && hasRoom(trace_.inputs.size())) showInput();
}

void Tracer::showInput() {
  if (!input_.index() || (!trace_.inputs.empty() && trace_.inputs.back().index == input_.index())) return;
  trace_.inputs.push_back(input_.describe(display_, kMostBytesToScan));
}

void Tracer::showRecord(MapRecord record, Object* key, Object* value) {
  record.key = display_.show(key);
  record.value = display_.show(value);
  record.source = runningLine(vm_);
  trace_.records.push_back(std::move(record));
}

void Tracer::mapped(MapRecord record, Object* key, Object* value) {
  if (seeksKey() && record.id >= request_.window.first && display_.show(key) == request_.seek->key)
    openWindow(record.id);
  if (!inWindow(record.id)) return;
  showInput();
  record.input = input_.index();
  showRecord(std::move(record), key, value);
}

void Tracer::combined(MapRecord record, Object* key, Object* value) {
  nextId_ = record.id + 1;
  Volume& output = trace_.combinerRuns.back().output;
  ++output.records;
  output.bytes += record.bytes;
  if (!inWindow(record.id)) {
    if (!groups_.value().showsCall() || !hasRoom(followed_.size())) return;
    followed_.insert(static_cast<uint32_t>(record.id));
  }
  record.combinerRun = static_cast<int32_t>(trace_.combinerRuns.size() - 1);
  record.call = groups_.value().call();
  showRecord(std::move(record), key, value);
}

void Tracer::sorted(const shuffle::MapOutput& output) {
  const shuffle::SortedSpill& spill = output.sorted();
  const Volume volume{std::ssize(spill.records), static_cast<int64_t>(output.sortedBytes())};
  Placer placer(*this, trace_.spills.emplace_back(volume).sorted);
  for (int32_t partition = 0; partition < std::ssize(spill.ends); ++partition) {
    for (const RecordRef& record : spill.partition(partition)) placer.next(record, partition);
  }
}

void Tracer::beginCombinerRun(const shuffle::MapOutput& output) {
  const std::span<const RecordRef> records = output.combinerInput();
  // An oversize record's spill is never sorted, and so is not in the trace.
  const auto spill = output.spill().transform([&](size_t) { return static_cast<int32_t>(trace_.spills.size() - 1); });
  trace_.combinerRuns.push_back({.spill = spill, .partition = output.partition(), .input = volumeOf(records)});
  std::vector<GroupTracer::Shown> shown;
  for (size_t position = 0; position < records.size(); ++position) {
    if (shows(records[position].id)) shown.push_back({position, records[position].id});
  }
  groups_.emplace(display_, records, std::move(shown));
}

void Tracer::endCombinerRun() {
  if (!groups_) return;
  groups_->finish(trace_.combinerRuns.back().grouped, trace_.combinerRuns.back().calls);
  groups_.reset();
}

void Tracer::segment(int32_t partition, std::span<const RecordRef> records, int64_t length) {
  if (records.empty()) return;
  if (const auto& seek = request_.seek;
      seek && !seek->key && seek->peer == partition && seek->position >= 0 && seek->position < std::ssize(records)) {
    openWindow(records[static_cast<size_t>(seek->position)].id);
  }
  Placer placer(*this, trace_.segments.emplace_back(partition, Volume{std::ssize(records), length}).placed);
  for (const RecordRef& record : records) placer.next(record, partition);
}

void Tracer::seekInMerge(std::span<const RecordRef> records, std::span<const shuffle::SegmentView> segments) {
  const TraceSeek seek = request_.seek.value();
  const auto isSought = [&](size_t at) {
    if (seek.key) {
      const shuffle::ByteView key = records[at].record().key;
      return (at == 0 || !sameBytes(key, records[at - 1].record().key)) && display_.showKey(key) == seek.key;
    }
    if (seek.peer < 0 || std::cmp_greater_equal(seek.peer, segments.size())) return false;
    const shuffle::SegmentView& segment = segments[seek.peer];
    return seek.position >= 0 && seek.position < segment.records && records[at].id == segment.firstId + seek.position;
  };
  for (size_t at = 0; at < records.size(); ++at) {
    if (isSought(at)) return openWindow(static_cast<int64_t>(at));
  }
}

void Tracer::merged(std::span<const RecordRef> records, std::span<const shuffle::SegmentView> segments) {
  nextId_ = static_cast<int64_t>(records.size());
  if (request_.seek) seekInMerge(records, segments);
  std::vector<GroupTracer::Shown> shown;
  for (int64_t id = std::max<int64_t>(trace_.window.first, 0); id < nextId_ && inWindow(id); ++id) {
    shown.push_back({static_cast<size_t>(id), id});
    const RecordRef& stored = records[static_cast<size_t>(id)];
    const shuffle::Record record = stored.record();
    const auto source = std::prev(std::ranges::upper_bound(segments, stored.id, {}, &shuffle::SegmentView::firstId));
    MergedRecord merged{.id = id,
                        .map = static_cast<int32_t>(source - segments.begin()),
                        .position = stored.id - source->firstId,
                        .key = display_.showKey(record.key),
                        .value = display_.showValue(record.value),
                        .bytes = static_cast<int64_t>(record.size())};
    if (!trace_.merged.empty())
      merged.comparison = display_.compare(records[static_cast<size_t>(id) - 1].record().key, record.key);
    trace_.merged.push_back(std::move(merged));
  }
  groups_.emplace(display_, records, std::move(shown));
}

bool Tracer::showsOutput() {
  if (role_ == TaskRole::Reduce) return groups_ && groups_->showsCall();
  return inWindow(role_ == TaskRole::MapOnly ? std::max<int64_t>(input_.count() - 1, 0) : nextId_);
}

void Tracer::output(Object* key, Object* value) {
  const int64_t index = outputCount_++;
  awaitsLine_ = true;
  if (role_ == TaskRole::MapOnly && seeksKey() && display_.show(key) == request_.seek->key) {
    openWindow(std::max<int64_t>(input_.count() - 1, 0));
    showInput();
  }
  if (!showsOutput() || !hasRoom(trace_.outputs.size())) return;
  trace_.outputs.push_back({.index = index,
                            .key = display_.show(key),
                            .value = display_.show(value),
                            .cause = role_ == TaskRole::Reduce ? groups_.value().call() : input_.index(),
                            .source = runningLine(vm_)});
}

void Tracer::line(java::String& file, shuffle::ByteView text, Object* key, Object* value) {
  if (!awaitsLine_) output(key, value);
  awaitsLine_ = false;
  if (&file != lastFile_.get()) {
    lastFile_.reset(&file);
    lastLineCount_ = &lineCounts_[file.toUtf8()];
  }
  int64_t& lines = *lastLineCount_;
  if (!text.empty() && !trace_.outputs.empty() && trace_.outputs.back().index == outputCount_ - 1) {
    trace_.outputs.back().file = nameOf(file.toUtf8());
    trace_.outputs.back().line = lines + 1;
  }
  lines += countInPlace(text, '\n');
}

TaskTrace Tracer::finish() {
  if (role_ != TaskRole::Reduce) {
    endCombinerRun();
  } else if (groups_) {
    groups_->finish(trace_.grouped, trace_.calls);
    trace_.heaviestKeys = groups_->heaviestKeys();
  }
  trace_.complete = std::cmp_equal(trace_.records.size() + trace_.merged.size(), nextId_) &&
                    std::cmp_equal(trace_.inputs.size(), input_.count()) &&
                    std::cmp_equal(trace_.outputs.size(), outputCount_);
  return std::move(trace_);
}

}  // namespace shufflelab::job
