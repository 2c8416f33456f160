#include "core/job/task/reducer_input.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace shufflelab::job {

ReducerInput::ReducerInput(const TaskDescription& description, shuffle::Bytes bytes)
    : bytes_(std::move(bytes)),
      tieOrder_(description.options.tieOrder),
      random_(description.options.seed + description.report.id + 1) {
  shuffle::ByteView rest = bytes_;
  for (const auto& [size, records] : description.segments) {
    if (size > rest.size()) throw std::invalid_argument("A reducer was given less input than its order names");
    segments_.push_back(
        {.bytes = rest.first(size), .records = records, .firstId = static_cast<uint32_t>(volume_.records)});
    rest = rest.subspan(size);
    volume_.records += records;
    volume_.bytes += segments_.back().length();
  }
}

bool ReducerInput::advance(shuffle::KeyOrder& order, int64_t budget) {
  if (!merge_) merge_.emplace(shuffle::Merge::forReducer(segments_, order));
  if (!merged_) merged_ = merge_->advance(budget);
  return merged_ && (tieOrder_ == TieOrder::Hadoop || reorderTies(order, budget));
}

bool ReducerInput::reorderTies(shuffle::KeyOrder& order, int64_t budget) {
  const std::span<shuffle::RecordRef> all = records();
  for (; tiesEnd_ < all.size() && budget > 0; --budget) {
    ++tiesEnd_;
    if (tiesEnd_ < all.size() && order.compare(all[tiesEnd_ - 1].record().key, all[tiesEnd_].record().key) == 0)
      continue;
    const auto ties = all.subspan(tiesStart_, tiesEnd_ - tiesStart_);
    tiesStart_ = tiesEnd_;
    if (tieOrder_ == TieOrder::Reversed) {
      std::ranges::reverse(ties);
      continue;
    }
    // std::shuffle's order differs between standard libraries.
    for (size_t count = ties.size(); count > 1; --count) std::swap(ties[count - 1], ties[random_() % count]);
  }
  return tiesEnd_ == all.size();
}

}  // namespace shufflelab::job
