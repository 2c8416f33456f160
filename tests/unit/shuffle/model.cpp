#include "tests/unit/shuffle/model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

namespace shufflelab::shuffle::model {
namespace {

struct Sorter {
  Pairs pairs;
  const Compare& compareKeys;

  int compare(int x, int y) const {
    const int apart = pairs[x].partition - pairs[y].partition;
    return apart != 0 ? apart : compareKeys(pairs[x].key, pairs[y].key);
  }
  void swap(int x, int y) { std::swap(pairs[x], pairs[y]); }

  void sift(int base, int node, int size) {
    while (2 * node <= size) {
      int child = 2 * node;
      if (child < size && compare(base + child, base + child + 1) < 0) ++child;
      if (compare(base + node, base + child) >= 0) return;
      swap(base + node, base + child);
      node = child;
    }
  }

  void heapSort(int low, int high) {
    const int count = high - low;
    for (int level = static_cast<int>(std::bit_floor(static_cast<unsigned>(count))) / 2; level >= 1; level /= 2) {
      for (int node = level; node < 2 * level; ++node) sift(low - 1, node, count);
    }
    for (int size = count - 1; size >= 1; --size) {
      swap(low, low + size);
      sift(low - 1, 1, size);
    }
  }

  void sort(int low, int high, int depth) {
    if (high - low <= 12) {
      for (int x = low + 1; x < high; ++x) {
        for (int y = x; y > low && compare(y - 1, y) > 0; --y) swap(y - 1, y);
      }
      return;
    }
    if (depth == 0) return heapSort(low, high);
    const int middle = (low + high) / 2;
    for (const auto& [x, y] : {std::pair(middle, low), {middle, high - 1}, {low, high - 1}}) {
      if (compare(x, y) > 0) swap(x, y);
    }
    int up = low;
    int down = high;
    int lowEquals = 1;
    int highEquals = 0;
    while (true) {
      ++up;
      for (int answer = 0; up < down && (answer = compare(up, low)) <= 0; ++up) {
        if (answer == 0) swap(low + lowEquals++, up);
      }
      --down;
      for (int answer = 0; down > up && (answer = compare(low, down)) <= 0; --down) {
        if (answer == 0) swap(high - ++highEquals, down);
      }
      if (up >= down) break;
      swap(up, down);
    }
    for (int t = 0; t < lowEquals; ++t) swap(low + lowEquals - 1 - t, up - 1 - t);
    for (int t = 0; t < highEquals; ++t) swap(high - highEquals + t, up + t);
    const bool lowerFirst = up - lowEquals - low < high - up - highEquals;
    if (lowerFirst) sort(low, up - lowEquals, depth - 1);
    sort(up + highEquals, high, depth - 1);
    if (!lowerFirst) sort(low, up - lowEquals, depth - 1);
  }
};

// Keys and values here are shorter than 128 bytes.
size_t lengthOf(const Pairs& segment) {
  size_t length = 6;
  for (const Pair& pair : segment) length += 2 + pair.key.size() + pair.value.size();
  return length;
}

std::vector<Pairs> cutSpills(const Pairs& written, long capacity) {
  const auto soft = static_cast<long>(static_cast<float>(capacity) * 0.8F);
  std::vector<Pairs> spills;
  long position = 0;
  long used = 16;
  long total = 0;
  long count = 0;
  for (const Pair& pair : written) {
    if (spills.empty()) spills.emplace_back();
    if (used >= soft && count > 0) {
      const long free = capacity - used;
      position = (position + std::max(31L, std::min(free / 2, free / (16 + total / count) * 16))) % capacity;
      used = 16 + position % 16;
      spills.emplace_back();
    }
    if (position + std::ssize(pair.key) > capacity) {
      used += capacity - position;
      position = 0;
    }
    const long size = std::ssize(pair.key) + std::ssize(pair.value);
    used += 16 + size;
    position += size;
    if (position > capacity) position -= capacity;
    total += size;
    ++count;
    spills.back().push_back(pair);
  }
  return spills;
}

void insertByLength(std::vector<Pairs>& segments, const Pairs& segment) {
  long low = 0;
  for (long high = std::ssize(segments) - 1; low <= high;) {
    const long middle = (low + high) / 2;
    if (lengthOf(segments[middle]) == lengthOf(segment)) {
      low = middle;
      break;
    }
    if (lengthOf(segments[middle]) < lengthOf(segment)) {
      low = middle + 1;
    } else {
      high = middle - 1;
    }
  }
  segments.insert(segments.begin() + low, segment);
}

Pairs mergeInPasses(std::vector<Pairs> segments, MapSide& side) {
  const size_t factor = side.mergeFactor;
  if (segments.size() <= factor) return mergeOnce(segments, side.compare);
  std::ranges::stable_sort(segments, {}, lengthOf);
  size_t wanted = (segments.size() - 1) % (factor - 1) + 1;
  for (wanted = wanted == 1 ? factor : wanted;; wanted = factor) {
    std::vector<Pairs> taken;
    for (; taken.size() < wanted && !segments.empty(); segments.erase(segments.begin())) {
      if (!segments.front().empty()) taken.push_back(segments.front());
    }
    Pairs merged = mergeOnce(taken, side.compare);
    if (segments.empty()) return merged;
    side.spilledRecords += std::ssize(merged);
    insertByLength(segments, merged);
  }
}

}  // namespace

Pairs sortSpill(const Pairs& pairs, const Compare& compare) {
  Sorter sorter{{pairs.rbegin(), pairs.rend()}, compare};
  if (pairs.empty()) return {};
  sorter.sort(0, static_cast<int>(pairs.size()), 4 * static_cast<int>(std::ceil(std::log2(pairs.size()))));
  return sorter.pairs;
}

Pairs mergeOnce(const std::vector<Pairs>& segments, const Compare& compare) {
  std::vector<std::span<const Pair>> heap(1);
  const auto less = [&](size_t a, size_t b) { return compare(heap[a].front().key, heap[b].front().key) < 0; };
  for (const Pairs& segment : segments) {
    if (segment.empty()) continue;
    heap.emplace_back(segment);
    for (size_t node = heap.size() - 1; node > 1 && less(node, node / 2); node /= 2)
      std::swap(heap[node], heap[node / 2]);
  }
  Pairs merged;
  while (heap.size() > 1) {
    merged.push_back(heap[1].front());
    heap[1] = heap[1].subspan(1);
    if (heap[1].empty()) {
      heap[1] = heap.back();
      heap.pop_back();
    }
    for (size_t node = 1; 2 * node < heap.size();) {
      const size_t child = 2 * node + 1 < heap.size() && less(2 * node + 1, 2 * node) ? 2 * node + 1 : 2 * node;
      if (!less(child, node)) break;
      std::swap(heap[node], heap[child]);
      node = child;
    }
  }
  return merged;
}

Pairs mergeForReducer(std::vector<Pairs> segments, const Compare& compare) {
  std::ranges::stable_sort(segments, {}, lengthOf);
  return mergeOnce(segments, compare);
}

std::vector<Pairs> MapSide::run(const Pairs& written) {
  std::vector<std::vector<Pairs>> byPartition(partitions);
  for (const Pairs& spill : cutSpills(written, bufferBytes)) {
    ++spills;
    for (auto& segments : byPartition) segments.emplace_back();
    for (const Pair& pair : sortSpill(spill, compare)) byPartition[pair.partition].back().push_back(pair);
    for (auto& segments : byPartition) {
      if (combine && !segments.back().empty()) segments.back() = combine(segments.back());
      spilledRecords += std::ssize(segments.back());
    }
  }
  std::vector<Pairs> output;
  for (const auto& segments : byPartition) {
    if (spills < 2) {
      output.push_back(spills == 0 ? Pairs() : segments.front());
      continue;
    }
    output.push_back(mergeInPasses(segments, *this));
    if (combine && spills >= 3) output.back() = combine(output.back());
    spilledRecords += std::ssize(output.back());
  }
  return output;
}

}  // namespace shufflelab::shuffle::model
