#pragma once

#include <utility>

#include "core/shuffle/key_order.h"

namespace shufflelab::shuffle {

// Tells where one reduce call ends and the next begins. Only neighbours are ever compared, and nothing is reordered.
class Grouping {
 public:
  explicit Grouping(KeyOrder& order) : order_(order), normalizes_(order.normalizes()) {}

  // Zero if the two keys share a call. Unless the order normalizes, this is its own answer. Keys must stay in place.
  [[gnu::always_inline]] int verdict(ByteView previous, ByteView next) {
    if (!normalizes_ || !sameBytes(previous, next)) return compare(previous, next);
    if (normalOf_ == previous.data()) normalOf_ = next.data();
    return 0;
  }

 private:
  [[gnu::noinline]] int compare(ByteView previous, ByteView next) {
    if (!normalizes_) return order_.compare(previous, next);
    const ByteView before = normalOf_ == previous.data() ? normal_ : order_.normalize(previous, scratch_);
    std::swap(scratch_, otherScratch_);
    normal_ = order_.normalize(next, scratch_);
    normalOf_ = next.data();
    return compareBytes(before, normal_);
  }

  KeyOrder& order_;
  bool normalizes_;
  // The last key that was normalized, which is nearly always the next call's `previous`.
  const uint8_t* normalOf_ = nullptr;
  ByteView normal_;
  Bytes scratch_;
  Bytes otherScratch_;
};

}  // namespace shufflelab::shuffle
