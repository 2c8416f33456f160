#pragma once

// The input that reruns read in place of the user's files: a sample of them, or a part that is being shrunk.

#include <optional>
#include <string>
#include <vector>

#include "core/checks/finding.h"
#include "core/job/memory_file_system.h"

namespace shufflelab::checks {

// More text than this is sampled, as are more files than this in one folder.
inline constexpr int64_t kSampleBytes = int64_t{128} << 10;
inline constexpr size_t kSampleFiles = 16;
// Files that are not text cannot be cut. With more of them than this, nothing is rerun.
inline constexpr int64_t kMostUncutBytes = int64_t{4} << 20;

struct InputLine {
  size_t file = 0;     // In Input::files.
  int64_t offset = 0;  // In the user's file.
  std::string text;    // With its line end.
};

struct Input {
  std::vector<std::string> files;  // These hold just the `lines`.
  std::vector<InputLine> lines;    // In order.
  std::vector<std::string> hidden;
  int64_t wholeBytes = 0;  // Of the user's input.
  int64_t uncutBytes = 0;  // Of the files that stay as they are.

  [[nodiscard]] int64_t bytes() const;
  // By file.
  [[nodiscard]] std::vector<InputText> texts() const;
  // Shows `base` with this input, and keeps every change to itself.
  [[nodiscard]] job::MemoryFileSystem over(java::FileSystem& base) const;
};

// The files that a run's maps read, each once.
std::vector<std::string> inputFilesOf(const job::RunResult& result);
// Passes over paths that do not exist, such as a first job's output.
Input sampleOf(java::FileSystem& files, const std::vector<std::string>& paths);

// Whether a file that starts so is a sequence file or compressed.
bool isPacked(std::string_view head);
// Fewer bytes if the file ends first, and none if it cannot be read.
std::string readRange(java::FileSystem& files, std::string_view path, int64_t offset, int64_t count);
// Where a line of the input stands in the user's file.
InputPlace placeOf(java::FileSystem& files, const Input& input, const InputLine& line);

}  // namespace shufflelab::checks
