#pragma once

#include <optional>
#include <random>
#include <vector>

#include "core/job/messages.h"
#include "core/shuffle/merge.h"

namespace shufflelab::job {

// The maps' segments for one reducer, and their merge. A record's id counts through the segments in map order.
class ReducerInput {
 public:
  // `bytes` holds the description's segments, end to end.
  ReducerInput(const TaskDescription& description, shuffle::Bytes bytes);

  // Merges about `budget` records; true once records() is complete.
  bool advance(shuffle::KeyOrder& order, int64_t budget);

  [[nodiscard]] const std::vector<shuffle::SegmentView>& segments() const { return segments_; }
  // Bytes as Hadoop counts them.
  [[nodiscard]] Volume volume() const { return volume_; }
  // Those merged so far.
  [[nodiscard]] std::span<shuffle::RecordRef> records() {
    return merge_ ? merge_->merged() : std::span<shuffle::RecordRef>();
  }

 private:
  bool reorderTies(shuffle::KeyOrder& order, int64_t budget);

  shuffle::Bytes bytes_;
  std::vector<shuffle::SegmentView> segments_;
  Volume volume_;
  std::optional<shuffle::Merge> merge_;
  bool merged_ = false;

  TieOrder tieOrder_;
  std::minstd_rand random_;
  size_t tiesStart_ = 0;
  size_t tiesEnd_ = 0;
};

}  // namespace shufflelab::job
