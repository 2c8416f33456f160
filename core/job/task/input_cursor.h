#pragma once

#include <optional>
#include <string>
#include <utility>

#include "core/job/bound_file_system.h"
#include "core/job/trace/display.h"

namespace shufflelab::job {

struct LineFile {
  std::string path;  // As the program sees it.
  bool compressed = false;
};

struct LinePlace {
  const LineFile* file = nullptr;  // Null if no line was read.
  int64_t offset = 0;
  int64_t linesRead = 0;  // Of its split, itself included.
};

// Knows which record a mapper is working on.
class InputCursor {
 public:
  InputCursor(java::Vm& vm, BoundFileSystem& files) : files_(files), key_(vm, nullptr), value_(vm, nullptr) {}

  // A record is announced by these, in this order; the first and the last may not come.
  void readLine(const LinePlace& place) { lastLine_ = place; }
  void advance(bool found) {
    active_ = found;
    count_ += static_cast<int64_t>(found);
    place_ = lastLine_;
    lastLine_.file = nullptr;
    see(nullptr, nullptr);
  }
  void see(java::Object* key, java::Object* value) {
    key_.reset(key);
    value_.reset(value);
  }

  [[nodiscard]] int64_t count() const { return count_; }
  // Nothing in setup and cleanup.
  [[nodiscard]] std::optional<int64_t> index() const { return active_ ? std::optional(count_ - 1) : std::nullopt; }
  [[nodiscard]] int64_t offset() const { return place_.offset; }
  // Requires an index. Gives no line number if that takes reading more than `mostBytesToScan`.
  InputRecord describe(Display& display, int64_t mostBytesToScan);

 private:
  std::optional<int64_t> lineNumber(int64_t mostBytesToScan);

  BoundFileSystem& files_;
  bool active_ = false;
  int64_t count_ = 0;
  LinePlace lastLine_;
  LinePlace place_;
  java::Handle key_;
  java::Handle value_;

  // The last line whose number was worked out.
  LinePlace counted_;
  int64_t countedLine_ = 1;
};

}  // namespace shufflelab::job
