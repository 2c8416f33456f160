#pragma once

#include <map>
#include <set>
#include <string>

#include "core/java/vm/environment.h"
#include "core/job/file_contents.h"
#include "core/shuffle/bytes.h"

namespace shufflelab::job {

// Files in memory. Over a `base`, it shows the base's files too, and keeps every change to itself.
class MemoryFileSystem final : public java::FileSystem {
 public:
  struct Entry {
    bool isDirectory = false;
    FileContents contents;
    // Where the bytes added here begin, if the file is the base's, or was new and first had no bytes appended.
    std::optional<int64_t> appendedFrom;
  };
  using Entries = std::map<std::string, Entry, std::less<>>;

  explicit MemoryFileSystem(const std::string& workingDirectory = "/workspace");
  // `base` must outlive it.
  static MemoryFileSystem over(java::FileSystem& base) { return MemoryFileSystem(&base); }

  // Makes a file with these contents.
  java::FileResult<void> write(std::string_view path, shuffle::ByteView contents);
  // All that was made here, by path.
  Entries& entries() { return entries_; }
  // The base's files and folders that were removed or renamed.
  [[nodiscard]] const std::set<std::string, std::less<>>& removed() const { return removed_; }

  std::string workingDirectory() override { return workingDirectory_; }
  java::FileResult<std::optional<java::FileInfo>> stat(std::string_view path) override;
  java::FileResult<std::vector<java::FileInfo>> list(std::string_view path) override;
  java::FileResult<size_t> read(std::string_view path, int64_t offset, std::span<uint8_t> into) override;
  java::FileResult<void> create(std::string_view path) override;
  java::FileResult<void> append(std::string_view path, std::span<const uint8_t> bytes) override;
  java::FileResult<void> makeDirectories(std::string_view path) override;
  java::FileResult<void> remove(std::string_view path) override;
  java::FileResult<void> rename(std::string_view from, std::string_view to) override;

 private:
  explicit MemoryFileSystem(java::FileSystem* base);

  [[nodiscard]] bool showsBase(std::string_view path) const;
  java::FileResult<java::FileInfo> existing(std::string_view path);
  // The file's entry, copied from the base if it is only there.
  java::FileResult<Entry*> ownFile(std::string_view path);

  java::FileSystem* base_ = nullptr;
  std::string workingDirectory_;
  Entries entries_;
  std::set<std::string, std::less<>> removed_;
};

}  // namespace shufflelab::job
