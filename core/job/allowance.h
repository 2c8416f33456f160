#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "core/java/vm/limit_reached.h"

namespace shufflelab::job {

// What is left of one of the limits in limits.h.
class Allowance {
 public:
  Allowance(int64_t limit, std::string refusal) : left_(limit), refusal_(std::move(refusal)) {}

  void spend(size_t amount) {
    left_ -= static_cast<int64_t>(amount);
    if (left_ < 0) throw java::LimitReached(refusal_);
  }

 private:
  int64_t left_;
  std::string refusal_;
};

inline std::string megabytes(int64_t bytes) { return std::to_string(bytes >> 20) + " MB"; }

}  // namespace shufflelab::job
