#pragma once

#include <string>
#include <vector>

#include "core/java/vm/environment.h"
#include "core/job/allowance.h"
#include "core/job/limits.h"
#include "core/job/options.h"

namespace shufflelab::job {

// Another file system's files, under the names that a run's PathBindings give them. Writing more than a
// driver or a task may throws LimitReached.
class BoundFileSystem final : public java::FileSystem {
 public:
  // `base` must outlive it.
  BoundFileSystem(java::FileSystem& base, const std::vector<PathBinding>& bindings);

  void bind(const PathBinding& binding);
  // Both sides are absolute.
  [[nodiscard]] const std::vector<PathBinding>& bindings() const { return bindings_; }
  // What the base calls this path.
  [[nodiscard]] std::string resolve(std::string_view path) const;

  std::string workingDirectory() override { return workingDirectory_; }
  java::FileResult<std::optional<java::FileInfo>> stat(std::string_view path) override;
  java::FileResult<std::vector<java::FileInfo>> list(std::string_view path) override;
  java::FileResult<size_t> read(std::string_view path, int64_t offset, std::span<uint8_t> into) override {
    return base_.read(resolve(path), offset, into);
  }
  java::FileResult<void> create(std::string_view path) override {
    makeable_.spend(1);
    return base_.create(resolve(path));
  }
  java::FileResult<void> append(std::string_view path, std::span<const uint8_t> bytes) override {
    writable_.spend(bytes.size());
    return base_.append(resolve(path), bytes);
  }
  java::FileResult<void> makeDirectories(std::string_view path) override {
    if (!stat(path).value_or(std::nullopt)) makeable_.spend(1);
    return base_.makeDirectories(resolve(path));
  }
  java::FileResult<void> remove(std::string_view path) override { return base_.remove(resolve(path)); }
  java::FileResult<void> rename(std::string_view from, std::string_view to) override {
    makeable_.spend(1);
    return base_.rename(resolve(from), resolve(to));
  }

 private:
  [[nodiscard]] std::string absolute(std::string path) const;
  // The names in a folder that are bound, or lead to a path that is.
  [[nodiscard]] std::vector<std::string> boundNamesIn(std::string_view folder) const;

  java::FileSystem& base_;
  std::string workingDirectory_;
  std::vector<PathBinding> bindings_;
  Allowance writable_{kMostWrittenBytes, "More than " + megabytes(kMostWrittenBytes) + " were written to files"};
  Allowance makeable_{kMostMadeFiles, "More than " + std::to_string(kMostMadeFiles) + " files and folders were made"};
};

}  // namespace shufflelab::job
