#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <tuple>

#include "core/job/memory_file_system.h"
#include "core/job/paths.h"

namespace shufflelab::job {

inline std::string readFile(const std::filesystem::path& path) {
  std::string text(file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(text.size()));
  return text;
}

// Files whose working directory holds a copy of the folder, without the results recorded under expected/.
inline MemoryFileSystem loadFolder(const std::filesystem::path& folder) {
  MemoryFileSystem files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder).string();
    if (isWithin(name, "expected")) continue;
    const std::string path = childOf(files.workingDirectory(), name);
    std::ignore =
        entry.is_directory() ? files.makeDirectories(path) : files.write(path, shuffle::asBytes(readFile(entry)));
  }
  return files;
}

}  // namespace shufflelab::job
