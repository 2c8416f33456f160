#include "core/job/trace/group_tracer.h"

#include <algorithm>
#include <utility>

namespace shufflelab::job {
namespace {

constexpr size_t kHeavyKeys = 5;

}  // namespace

Volume volumeOf(std::span<const shuffle::RecordRef> records) {
  Volume volume{.records = std::ssize(records)};
  for (const shuffle::RecordRef& record : records) volume.bytes += static_cast<int64_t>(record.record().size());
  return volume;
}

void GroupTracer::beginCall(size_t position) {
  endCall();
  ++callCount_;
  current_ = HeavyKey{.first = static_cast<int64_t>(position)};
  if (showsNext(position)) listCall();
}

void GroupTracer::listCall() {
  if (!current_ || std::exchange(isListed_, true)) return;
  calls_.push_back({.index = callCount_ - 1,
                    .first = current_->first,
                    .key = display_.showKey(records_[static_cast<size_t>(current_->first)].record().key)});
}

void GroupTracer::show(int verdict) {
  const auto [position, id] = shown_[nextShown_++];
  listCall();
  grouped_.push_back({.id = id,
                      .position = static_cast<int64_t>(position),
                      .verdict = position > 0 ? std::optional(verdict) : std::nullopt,
                      .call = call()});
}

void GroupTracer::showRead(java::Object* key) {
  grouped_.back().read = true;
  grouped_.back().seenKey = display_.show(key);
}

void GroupTracer::endCall() {
  if (!current_) return;
  const int64_t records = current_->volume.records = static_cast<int64_t>(joined_) - current_->first;
  if (std::exchange(isListed_, false)) calls_.back().records = records;
  if (heaviest_.size() < kHeavyKeys || records > heaviest_.back().volume.records) {
    const auto lighter =
        std::ranges::find_if(heaviest_, [&](const HeavyKey& key) { return key.volume.records < records; });
    heaviest_.insert(lighter, *current_);
    heaviest_.resize(std::min(heaviest_.size(), kHeavyKeys));
  }
  current_.reset();
}

std::optional<int64_t> GroupTracer::call() const { return current_ ? std::optional(callCount_ - 1) : std::nullopt; }

bool GroupTracer::showsCall() {
  if (current_) return isListed_;
  return records_.empty() || (joined_ == 0 ? showsNext(0) : showsLast());
}

void GroupTracer::finish(std::vector<Grouped>& grouped, std::vector<ReduceCall>& calls) {
  endCall();
  for (; nextShown_ + 1 < shown_.size(); ++nextShown_) {
    grouped_.push_back({.id = shown_[nextShown_].id, .position = static_cast<int64_t>(shown_[nextShown_].position)});
  }
  grouped = std::move(grouped_);
  calls = std::move(calls_);
}

std::vector<HeavyKey> GroupTracer::heaviestKeys() {
  for (HeavyKey& key : heaviest_) {
    const auto records = records_.subspan(static_cast<size_t>(key.first));
    key.key = display_.showKey(records[0].record().key);
    key.volume = volumeOf(records.first(static_cast<size_t>(key.volume.records)));
  }
  return heaviest_;
}

}  // namespace shufflelab::job
