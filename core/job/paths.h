#pragma once

// Paths in the form that java::FileSystem takes.

#include <string>
#include <string_view>

namespace shufflelab::job {

inline std::string_view parentOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return slash == 0 || slash == std::string_view::npos ? "/" : path.substr(0, slash);
}

inline std::string_view nameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

inline std::string childOf(std::string_view folder, std::string_view name) {
  return std::string(folder == "/" ? "" : folder).append("/").append(name);
}

// Whether `path` is `folder` or lies below it.
inline bool isWithin(std::string_view path, std::string_view folder) {
  return folder == "/" || (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

}  // namespace shufflelab::job
