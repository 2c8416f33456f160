#include "core/job/bound_file_system.h"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "core/job/paths.h"

namespace shufflelab::job {

using java::FileInfo;
using java::FileResult;

namespace {

bool hasDrive(std::string_view path) {
  return path.size() >= 2 && std::isalpha(static_cast<unsigned char>(path[0])) != 0 && path[1] == ':';
}

std::string withoutSchemeAndHost(const std::string& path) {
  const size_t colon = path.find(':');
  if (colon == std::string::npos || path.find('/') != colon + 1 || hasDrive(path)) return path;
  const size_t start = path.compare(colon, 3, "://") == 0 ? path.find('/', colon + 3) : colon + 1;
  return start == std::string::npos ? "/" : path.substr(start);
}

}  // namespace

BoundFileSystem::BoundFileSystem(java::FileSystem& base, const std::vector<PathBinding>& bindings)
    : base_(base), workingDirectory_(base.workingDirectory()) {
  for (const PathBinding& binding : bindings) bind(binding);
}

void BoundFileSystem::bind(const PathBinding& binding) {
  bindings_.push_back({absolute(binding.path), absolute(binding.target)});
}

std::string BoundFileSystem::absolute(std::string path) const {
  path = withoutSchemeAndHost(path);
  const bool onDrive = hasDrive(std::string_view(path).substr(path.starts_with('/') ? 1 : 0));
  if (onDrive || path.starts_with(".\\") || path.starts_with("..\\")) std::ranges::replace(path, '\\', '/');
  std::string whole = onDrive || path.starts_with('/') ? "/" : workingDirectory_;
  for (const auto& range : std::views::split(path, '/')) {
    const std::string_view part(range);
    if (part == "..") {
      whole = std::string(parentOf(whole));
    } else if (!part.empty() && part != ".") {
      whole = childOf(whole, part);
    }
  }
  return whole;
}

std::string BoundFileSystem::resolve(std::string_view path) const {
  const PathBinding* longest = nullptr;
  for (const PathBinding& binding : bindings_) {
    if (isWithin(path, binding.path) && (longest == nullptr || binding.path.size() >= longest->path.size())) {
      longest = &binding;
    }
  }
  if (longest == nullptr) return std::string(path);
  if (path == longest->path) return longest->target;
  return childOf(longest->target, path.substr(childOf(longest->path, "").size()));
}

std::vector<std::string> BoundFileSystem::boundNamesIn(std::string_view folder) const {
  std::vector<std::string> names;
  for (const PathBinding& binding : bindings_) {
    if (binding.path == folder || !isWithin(binding.path, folder)) continue;
    const std::string rest = binding.path.substr(childOf(folder, "").size());
    names.push_back(rest.substr(0, rest.find('/')));
  }
  return names;
}

FileResult<std::optional<FileInfo>> BoundFileSystem::stat(std::string_view path) {
  auto info = base_.stat(resolve(path));
  if (!info.value_or(std::nullopt) && !boundNamesIn(path).empty()) info = FileInfo{.isDirectory = true};
  if (info && *info) (*info)->name = nameOf(path);
  return info;
}

FileResult<std::vector<FileInfo>> BoundFileSystem::list(std::string_view path) {
  auto listed = base_.list(resolve(path));
  const std::vector<std::string> names = boundNamesIn(path);
  if (names.empty()) return listed;
  std::vector<FileInfo> children = listed.value_or(std::vector<FileInfo>());
  for (const std::string& name : names) {
    std::erase_if(children, [&](const FileInfo& child) { return child.name == name; });
    if (const auto info = stat(childOf(path, name)).value_or(std::nullopt)) children.push_back(*info);
  }
  std::ranges::sort(children, {}, &FileInfo::name);
  return children;
}

}  // namespace shufflelab::job
