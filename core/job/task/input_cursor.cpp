#include "core/job/task/input_cursor.h"

#include "core/shuffle/line_scanner.h"

namespace shufflelab::job {

InputRecord InputCursor::describe(Display& display, int64_t mostBytesToScan) {
  InputRecord record{.index = count_ - 1, .key = display.show(key_.get()), .value = display.show(value_.get())};
  if (place_.file != nullptr) {
    record.file = files_.resolve(place_.file->path);
    record.offset = place_.offset;
    record.line = lineNumber(mostBytesToScan);
  }
  return record;
}

std::optional<int64_t> InputCursor::lineNumber(int64_t mostBytesToScan) {
  if (place_.file->compressed) return place_.linesRead;
  if (counted_.file != place_.file || counted_.offset > place_.offset) {
    counted_ = {.file = place_.file};
    countedLine_ = 1;
  }
  const int64_t length = place_.offset - counted_.offset;
  if (length > mostBytesToScan) return std::nullopt;

  // With a letter in place of the record's first byte, the last line scanned is the record's.
  int64_t next = counted_.offset;
  const auto source = [&](std::span<uint8_t> into) -> size_t {
    if (next > place_.offset) return 0;
    into[0] = 'x';
    const auto wanted = static_cast<size_t>(std::min(static_cast<int64_t>(into.size()), place_.offset - next));
    const size_t count = wanted == 0 ? 1 : files_.read(place_.file->path, next, into.first(wanted)).value_or(0);
    next += static_cast<int64_t>(count);
    return count;
  };
  shuffle::LineScanner scanner(source, 0, length);
  for (scanner.next(); scanner.next();) ++countedLine_;
  counted_ = place_;
  return countedLine_;
}

}  // namespace shufflelab::job
