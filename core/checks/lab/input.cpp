#include "core/checks/lab/input.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/checks/lab/text.h"
#include "core/job/paths.h"

namespace shufflelab::checks {
namespace {

// A sample takes this many pieces, spread over its file, since files are often sorted.
constexpr int64_t kPieces = 8;
// Further into a file than this, a finding gives no line number.
constexpr int64_t kMostBytesToScan = int64_t{16} << 20;

bool isText(std::string_view head) { return !isPacked(head) && (!head.contains('\0') || isUtf16(head)); }

// Takes the whole lines of a range.
void addLines(Input& input, std::string_view text, int64_t offset, bool endsFile) {
  std::vector<std::string_view> lines = linesOf(text);
  if (!endsFile && !lines.empty()) lines.pop_back();
  for (bool isCut = offset > 0; const std::string_view line : lines) {
    if (!std::exchange(isCut, false)) input.lines.push_back({input.files.size() - 1, offset, std::string(line)});
    offset += std::ssize(line);
  }
}

void addFile(Input& input, java::FileSystem& files, const std::string& path, int64_t length, int64_t share) {
  input.files.push_back(path);
  if (length <= share) return addLines(input, readRange(files, path, 0, length), 0, true);
  for (int64_t piece = 0; piece < kPieces; ++piece) {
    const int64_t offset = length / kPieces * piece;
    addLines(input, readRange(files, path, offset, share / kPieces), offset, false);
  }
}

}  // namespace

int64_t Input::bytes() const {
  int64_t total = uncutBytes;
  for (const InputLine& line : lines) total += std::ssize(line.text);
  return total;
}

std::vector<InputText> Input::texts() const {
  std::vector<InputText> all;
  all.reserve(files.size());
  for (const std::string& file : files) all.push_back({file});
  for (const InputLine& line : lines) all[line.file].text += line.text;
  return all;
}

job::MemoryFileSystem Input::over(java::FileSystem& base) const {
  auto shown = job::MemoryFileSystem::over(base);
  for (const std::string& path : hidden) std::ignore = shown.remove(path);
  for (const auto& [path, text] : texts()) std::ignore = shown.write(path, shuffle::asBytes(text));
  return shown;
}

std::vector<std::string> inputFilesOf(const job::RunResult& result) {
  std::set<std::string> read;
  std::set<std::string> written;
  for (const job::JobReport& job : result.jobs) {
    for (const job::TaskReport& map : job.maps) {
      if (map.split->file && !written.contains(*map.split->file)) read.insert(*map.split->file);
    }
    for (const job::TaskReport& task : job.reduces.empty() ? job.maps : job.reduces) {
      for (const job::WrittenFile& file : task.files) written.insert(file.path);
    }
  }
  return {read.begin(), read.end()};
}

Input sampleOf(java::FileSystem& files, const std::vector<std::string>& paths) {
  constexpr int64_t kHeadBytes = 1024;
  Input input;
  std::multimap<int64_t, std::string> texts;
  std::map<std::string_view, size_t> counts;
  for (const std::string& path : paths) {
    const auto info = files.stat(path).value_or(std::nullopt);
    if (!info) continue;
    input.wholeBytes += info->length;
    if (++counts[job::parentOf(path)] > kSampleFiles) {
      input.hidden.push_back(path);
    } else if (isText(readRange(files, path, 0, kHeadBytes))) {
      texts.emplace(info->length, path);
    } else {
      input.uncutBytes += info->length;
    }
  }
  // The smallest first, so that the small side of a join stays whole.
  int64_t room = kSampleBytes;
  for (auto left = std::ssize(texts); const auto& [length, path] : texts) {
    const int64_t share = room / left--;
    addFile(input, files, path, length, share);
    room -= std::min(length, share);
  }
  return input;
}

bool isPacked(std::string_view head) {
  constexpr std::array kSignatures{"SEQ\x06", "\x1F\x8B", "\x78\x9C"};
  return std::ranges::any_of(kSignatures, [&](const char* signature) { return head.starts_with(signature); });
}

std::string readRange(java::FileSystem& files, std::string_view path, int64_t offset, int64_t count) {
  std::string text(static_cast<size_t>(count), '\0');
  text.resize(files.read(path, offset, {reinterpret_cast<uint8_t*>(text.data()), text.size()}).value_or(0));
  return text;
}

InputPlace placeOf(java::FileSystem& files, const Input& input, const InputLine& line) {
  InputPlace place{input.files[line.file]};
  if (line.offset <= kMostBytesToScan)
    place.line = std::ssize(linesOf(readRange(files, place.file, 0, line.offset))) + 1;
  return place;
}

}  // namespace shufflelab::checks
