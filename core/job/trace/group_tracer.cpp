#include "core/job/trace/group_tracer.h"

#include <algorithm>
#include <utility>

namespace shufflelab::job {
namespace {

constexpr size_t kHeavyKeys = 5;

}  // namespace

void GroupTracer::beginCall(size_t position) {
  endCall();
  ++callCount_;
  current_ = HeavyKey{.first = static_cast<int64_t>(position)};
  if (identify_(position)) listCall();
}

void GroupTracer::listCall() {
  if (!current_ || std::exchange(isListed_, true)) return;
  calls_.push_back({.index = callCount_ - 1,
                    .first = current_->first,
                    .key = display_.showKey(records_[static_cast<size_t>(current_->first)].record().key)});
}

void GroupTracer::join(size_t position, int verdict) {
  joined_ = position + 1;
  if (current_) {
    ++current_->volume.records;
    current_->volume.bytes += static_cast<int64_t>(records_[position].record().size());
  }
  if (const auto id = identify_(position)) {
    listCall();
    grouped_.push_back({.id = *id,
                        .position = static_cast<int64_t>(position),
                        .verdict = position > 0 ? std::optional(verdict) : std::nullopt,
                        .call = call()});
  }
}

void GroupTracer::read(java::Object* key) {
  if (grouped_.empty() || std::cmp_not_equal(grouped_.back().position + 1, joined_)) return;
  grouped_.back().read = true;
  grouped_.back().seenKey = display_.show(key);
}

void GroupTracer::endCall() {
  if (!current_) return;
  const int64_t records = current_->volume.records;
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
  return records_.empty() || identify_(joined_ == 0 ? 0 : joined_ - 1);
}

void GroupTracer::finish(std::vector<Grouped>& grouped, std::vector<ReduceCall>& calls) {
  endCall();
  for (size_t position = joined_; position < records_.size(); ++position) {
    if (const auto id = identify_(position))
      grouped_.push_back({.id = *id, .position = static_cast<int64_t>(position)});
  }
  grouped = std::move(grouped_);
  calls = std::move(calls_);
}

std::vector<HeavyKey> GroupTracer::heaviestKeys() {
  for (HeavyKey& key : heaviest_) key.key = display_.showKey(records_[static_cast<size_t>(key.first)].record().key);
  return heaviest_;
}

}  // namespace shufflelab::job
