#pragma once

// Hadoop's shuffle, written as plainly as possible, with no thought for speed or for pausing.

#include <functional>
#include <string>
#include <vector>

namespace shufflelab::shuffle::model {

struct Pair {
  std::string key;
  std::string value;
  int partition = 0;

  bool operator==(const Pair&) const = default;
};
using Pairs = std::vector<Pair>;
using Compare = std::function<int(const std::string&, const std::string&)>;
using Combine = std::function<Pairs(const Pairs&)>;

// Takes the pairs in the order that they were written.
Pairs sortSpill(const Pairs& pairs, const Compare& compare);
Pairs mergeOnce(const std::vector<Pairs>& segments, const Compare& compare);
Pairs mergeForReducer(std::vector<Pairs> segments, const Compare& compare);

struct MapSide {
  int partitions;
  int bufferBytes;
  size_t mergeFactor;
  Compare compare;
  Combine combine;  // May be empty.

  // One segment for each partition.
  std::vector<Pairs> run(const Pairs& written);
  long spilledRecords = 0;
  size_t spills = 0;
};

}  // namespace shufflelab::shuffle::model
