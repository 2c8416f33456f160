#include <algorithm>
#include <deque>
#include <memory>

#include "core/job/allowance.h"
#include "core/job/limits.h"
#include "core/job/natives/lines.h"
#include "core/job/natives/text.h"
#include "core/job/task/running_task.h"
#include "core/shuffle/line_scanner.h"

namespace shufflelab::job {
namespace {

using java::Array;
using java::Object;
using java::Slot;
using java::Vm;
using shuffle::ByteView;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr size_t kLargestRead = size_t{256} << 10;

class LineReader {
 public:
  struct Settings {
    const LineFile* file;
    int64_t start;
    int64_t end;
    shuffle::Bytes delimiter;
    int32_t maxLength;
    bool keysCountSkippedLines;
  };

  LineReader(Vm& vm, Object& stream, Settings settings)
      : vm_(vm),
        stream_(vm, &stream),
        buffer_(vm, nullptr),
        settings_(std::move(settings)),
        scanner_([this](std::span<uint8_t> into) { return read(into); }, settings_.start, settings_.end,
                 settings_.delimiter) {}

  bool next(int64_t& key, Object& value) {
    std::optional<int64_t> firstOffset;
    while (const auto line = scanner_.next()) {
      ++linesRead_;
      firstOffset = firstOffset.value_or(line->offset);
      const int64_t marked = line->offset == 0 && shuffle::asText(line->text).starts_with(kByteOrderMark) ? 3 : 0;
      const int64_t length = scanner_.position() - line->offset - marked;
      if (length == 0) break;
      if (std::ssize(line->text) > kLongestLine) refuseLine(line->offset);
      if (length >= settings_.maxLength) continue;
      key = settings_.keysCountSkippedLines ? *firstOffset : line->offset;
      TextRef text(vm_, value);
      fill(text, *line);
      if (marked > 0) text.set(text.bytes().subspan(kByteOrderMark.size()));
      if (RunningTask* task = RunningTask::in(vm_)) task->input().readLine({settings_.file, line->offset, linesRead_});
      return true;
    }
    return false;
  }

  [[nodiscard]] int64_t position() const { return scanner_.position(); }
  [[nodiscard]] bool isReading() const { return isReading_; }

 private:
  // In the pieces that Hadoop reads, since they decide how the Text's array grows.
  void fill(TextRef& text, const shuffle::Line& line) {
    if (line.text.size() <= text.capacity()) return text.set(line.text);
    text.clear();
    int64_t offset = line.offset;
    for (ByteView rest = line.text; !rest.empty();) {
      const size_t size = std::min(rest.size(), static_cast<size_t>(scanner_.endOfPiece(offset) - offset));
      text.append(rest.first(size));
      rest = rest.subspan(size);
      offset += static_cast<int64_t>(size);
    }
  }

  [[noreturn]] void refuseLine(int64_t offset) const {
    throw java::LimitReached("The line at byte " + std::to_string(offset) + " of " +
                             (settings_.file != nullptr ? settings_.file->path : "the input") + " is longer than " +
                             megabytes(kLongestLine));
  }

  size_t read(std::span<uint8_t> into) {
    // What the scanner holds is the start of one line, and perhaps of its terminator.
    const int64_t held = settings_.start + bytesRead_ - scanner_.position();
    if (held > kLongestLine + std::ssize(settings_.delimiter) + 1) refuseLine(scanner_.position());
    if (buffer_.get() == nullptr)
      buffer_.reset(vm_.newArray(java::ValueKind::Byte, static_cast<int32_t>(std::min(into.size(), kLargestRead))));
    const auto buffer = static_cast<Array*>(buffer_.get())->elements<uint8_t>();
    const auto wanted = static_cast<int32_t>(std::min(into.size(), buffer.size()));
    isReading_ = true;
    const int32_t count =
        vm_.callVirtual(vm_.image().method("java.io.InputStream", "read(byte[],int,int)"),
                        {Slot::of(stream_.get()), Slot::of(buffer_.get()), Slot::of(0), Slot::of(wanted)})
            .i;
    isReading_ = false;
    const auto bytes = buffer.first(static_cast<size_t>(std::clamp(count, 0, wanted)));
    std::ranges::copy(bytes, into.begin());
    bytesRead_ += std::ssize(bytes);
    return bytes.size();
  }

  Vm& vm_;
  java::Handle stream_;
  java::Handle buffer_;
  Settings settings_;
  shuffle::LineScanner scanner_;
  int64_t linesRead_ = 0;
  int64_t bytesRead_ = 0;
  bool isReading_ = false;  // Its stream is running, or has thrown.
};

struct OpenReaders {
  explicit OpenReaders(Vm& vm)
      : index(vm.image().field("shufflelab.job.Lines", "scanner").offset),
        keyValue(vm.image().field("org.apache.hadoop.io.LongWritable", "value").offset) {}

  std::unique_ptr<LineReader>& of(Object& lines) {
    return readers.at(static_cast<size_t>(lines.field<int32_t>(index)));
  }

  uint32_t index;
  uint32_t keyValue;
  std::deque<LineFile> files;  // A failure may name one after its reader is closed.
  std::vector<std::unique_ptr<LineReader>> readers;
};

LineReader& readerOf(Vm& vm, Object& lines) {
  LineReader* reader = vm.state<OpenReaders>().of(lines).get();
  if (reader == nullptr || reader->isReading()) vm.raise("java.io.IOException", "Stream is closed!");
  return *reader;
}

}  // namespace

void addLineReaderNatives(java::Natives& natives) {
  const std::string lines = "shufflelab.job.Lines.";
  natives.add(lines + "open", [](Vm& vm, Object& stream, java::String* file, bool compressed, int64_t start,
                                 int64_t end, Array* delimiter, int32_t maxLength, bool newApi) {
    auto& open = vm.state<OpenReaders>();
    const ByteView bytes = delimiter != nullptr ? delimiter->elements<uint8_t>() : ByteView();
    open.readers.push_back(std::make_unique<LineReader>(
        vm, stream,
        LineReader::Settings{.file = file != nullptr ? &open.files.emplace_back(file->toUtf8(), compressed) : nullptr,
                             .start = start,
                             .end = end,
                             .delimiter = {bytes.begin(), bytes.end()},
                             .maxLength = maxLength,
                             .keysCountSkippedLines = newApi}));
    return static_cast<int32_t>(open.readers.size() - 1);
  });
  natives.add(lines + "next", [](Vm& vm, Object& self, Object& key, Object& value) {
    return readerOf(vm, self).next(key.field<int64_t>(vm.state<OpenReaders>().keyValue), value);
  });
  natives.add(lines + "position", [](Vm& vm, Object& self) { return readerOf(vm, self).position(); });
  natives.add(lines + "release", [](Vm& vm, Object& self) {
    auto& reader = vm.state<OpenReaders>().of(self);
    if (reader != nullptr && !reader->isReading()) reader.reset();
  });
}

}  // namespace shufflelab::job
