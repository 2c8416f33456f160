#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shufflelab::java {

struct FileInfo {
  std::string name;  // The last part of its path.
  bool isDirectory = false;
  int64_t length = 0;
};

// The error is a whole sentence for an IOException: it names the path and the cause.
template <class T>
using FileResult = std::expected<T, std::string>;

// The only files that a program can reach. Paths are UTF-8 and absolute, with `/` between parts and no `.` or `..`;
// the scheme and host of a URI are already dropped, and `D:\a` has become `/D:/a`. The implementation decides what a
// path names, and refuses what lies outside the workspace.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  virtual std::string workingDirectory() = 0;
  // Nothing if the path does not exist.
  virtual FileResult<std::optional<FileInfo>> stat(std::string_view path) = 0;
  // Sorted by name.
  virtual FileResult<std::vector<FileInfo>> list(std::string_view path) = 0;
  // Fills `into` unless the file ends first; returns the number of bytes read.
  virtual FileResult<size_t> read(std::string_view path, int64_t offset, std::span<uint8_t> into) = 0;
  // Makes an empty file and any missing parents, replacing a file that is there.
  virtual FileResult<void> create(std::string_view path) = 0;
  virtual FileResult<void> append(std::string_view path, std::span<const uint8_t> bytes) = 0;
  virtual FileResult<void> makeDirectories(std::string_view path) = 0;
  // Removes a file, or a folder with all that it holds.
  virtual FileResult<void> remove(std::string_view path) = 0;
  virtual FileResult<void> rename(std::string_view from, std::string_view to) = 0;
};

enum class ConsoleStream : uint8_t { Out, Err };

// Everything outside a Vm that its program can see or change.
class Environment {
 public:
  virtual ~Environment() = default;

  virtual FileSystem& files() = 0;
  virtual void print(ConsoleStream stream, std::string_view bytes) = 0;
};

}  // namespace shufflelab::java
