#pragma once

#include <utility>

#include "core/shuffle/key_order.h"

namespace shufflelab::shuffle {

// Tells where one reduce call ends and the next begins. Only neighbours are ever compared, and nothing is reordered.
class Grouping {
 public:
  // `first` will be the first `previous`.
  Grouping(KeyOrder& order, ByteView first) : order_(order), normalizes_(order.normalizes()) {
    if (normalizes_) normalize(first);
  }

  // Every key so far.
  [[nodiscard]] bool normalizes() const { return normalizes_; }

  // Zero if the two keys share a call. Unless the order normalizes, this is its own answer. Each `previous`
  // has the bytes of the last `next`, and keys must stay in place.
  [[gnu::always_inline]] int verdict(ByteView previous, ByteView next) {
    return normalizes_ && sameBytes(previous, next) ? 0 : compare(previous, next);
  }

 private:
  [[gnu::noinline]] int compare(ByteView previous, ByteView next) {
    const ByteView before = normal_;
    if (normalizes_) normalize(next);
    if (normalizes_) return compareBytes(before, normal_);
    const bool repeats = isPure_ && sameBytes(previous, next);
    if (!repeats || !lastRepeated_) lastVerdict_ = order_.compare(previous, next);
    lastRepeated_ = repeats;
    return lastVerdict_;
  }

  void normalize(ByteView key) {
    std::swap(scratch_, otherScratch_);
    normal_ = order_.normalize(key, scratch_);
    normalizes_ = order_.normalizes();
  }

  KeyOrder& order_;
  bool normalizes_;
  bool isPure_ = order_.isPure();
  bool lastRepeated_ = false;  // The last two keys that the order was asked about were the same.
  int lastVerdict_ = 0;
  ByteView normal_;  // Of the last key.
  Bytes scratch_;
  Bytes otherScratch_;
};

}  // namespace shufflelab::shuffle
