#include "core/job/memory_file_system.h"

#include <algorithm>
#include <utility>

#include "core/job/paths.h"

namespace shufflelab::job {

using java::FileInfo;
using java::FileResult;

namespace {

std::unexpected<std::string> refuse(std::string_view path, std::string_view cause) {
  return std::unexpected(std::string(path).append(" (").append(cause).append(")"));
}

FileInfo infoOf(std::string_view path, const MemoryFileSystem::Entry& entry) {
  return {std::string(nameOf(path)), entry.isDirectory, entry.contents.size()};
}

// The entries below `folder`, at any depth.
auto below(MemoryFileSystem::Entries& entries, std::string_view folder) {
  std::string bound = childOf(folder, "");
  const auto begin = entries.upper_bound(bound);
  ++bound.back();
  return std::pair(begin, entries.lower_bound(bound));
}

}  // namespace

MemoryFileSystem::MemoryFileSystem(const std::string& workingDirectory) : workingDirectory_(workingDirectory) {
  entries_["/"].isDirectory = true;
  std::ignore = makeDirectories(workingDirectory);
}

MemoryFileSystem::MemoryFileSystem(java::FileSystem* base) : base_(base), workingDirectory_(base->workingDirectory()) {}

bool MemoryFileSystem::showsBase(std::string_view path) const {
  return base_ != nullptr &&
         std::ranges::none_of(removed_, [&](const std::string& folder) { return isWithin(path, folder); });
}

FileResult<std::optional<FileInfo>> MemoryFileSystem::stat(std::string_view path) {
  if (const auto found = entries_.find(path); found != entries_.end()) return infoOf(path, found->second);
  if (showsBase(path)) return base_->stat(path);
  return std::nullopt;
}

FileResult<FileInfo> MemoryFileSystem::existing(std::string_view path) {
  auto info = stat(path);
  if (!info) return std::unexpected(info.error());
  if (!*info) return refuse(path, "No such file or directory");
  return **info;
}

FileResult<std::vector<FileInfo>> MemoryFileSystem::list(std::string_view path) {
  const auto info = existing(path);
  if (!info) return std::unexpected(info.error());
  if (!info->isDirectory) return refuse(path, "Not a directory");

  std::vector<FileInfo> children;
  if (!entries_.contains(path)) {
    auto inherited = base_->list(path);
    if (!inherited) return inherited;
    children = std::move(*inherited);
    std::erase_if(children, [&](const FileInfo& child) {
      const std::string childPath = childOf(path, child.name);
      return entries_.contains(childPath) || removed_.contains(childPath);
    });
  }
  for (auto [entry, end] = below(entries_, path); entry != end; ++entry) {
    if (parentOf(entry->first) == path) children.push_back(infoOf(entry->first, entry->second));
  }
  std::ranges::sort(children, {}, &FileInfo::name);
  return children;
}

FileResult<size_t> MemoryFileSystem::read(std::string_view path, int64_t offset, std::span<uint8_t> into) {
  const auto found = entries_.find(path);
  if (found == entries_.end()) {
    return showsBase(path) ? base_->read(path, offset, into) : refuse(path, "No such file or directory");
  }
  if (found->second.isDirectory) return refuse(path, "Is a directory");
  return found->second.contents.read(offset, into);
}

FileResult<void> MemoryFileSystem::create(std::string_view path) {
  const auto info = stat(path);
  if (!info) return std::unexpected(info.error());
  if (*info && (*info)->isDirectory) return refuse(path, "Is a directory");
  return makeDirectories(parentOf(path)).transform([&] { entries_[std::string(path)] = {}; });
}

FileResult<void> MemoryFileSystem::write(std::string_view path, shuffle::ByteView contents) {
  return create(path).and_then([&] { return append(path, contents); });
}

FileResult<MemoryFileSystem::Entry*> MemoryFileSystem::ownFile(std::string_view path) {
  const auto info = existing(path);
  if (!info) return std::unexpected(info.error());
  if (info->isDirectory) return refuse(path, "Is a directory");
  if (const auto found = entries_.find(path); found != entries_.end()) return &found->second;
  shuffle::Bytes contents(static_cast<size_t>(info->length));
  return base_->read(path, 0, contents).transform([&](size_t count) {
    Entry& entry = entries_[std::string(path)];
    entry.contents.append(std::span(contents).first(count));
    return &entry;
  });
}

FileResult<void> MemoryFileSystem::append(std::string_view path, std::span<const uint8_t> bytes) {
  const bool isBases = !entries_.contains(path);
  return ownFile(path).transform([&](Entry* file) {
    if (isBases || (bytes.empty() && file->contents.size() == 0)) file->appendedFrom = file->contents.size();
    file->contents.append(bytes);
  });
}

FileResult<void> MemoryFileSystem::makeDirectories(std::string_view path) {
  if (path == "/") return {};
  const auto info = stat(path);
  if (!info) return std::unexpected(info.error());
  if (*info) return (*info)->isDirectory ? FileResult<void>() : refuse(path, "Not a directory");
  return makeDirectories(parentOf(path)).transform([&] { entries_[std::string(path)].isDirectory = true; });
}

FileResult<void> MemoryFileSystem::remove(std::string_view path) {
  if (path == "/") return refuse(path, "Permission denied");
  if (const auto info = existing(path); !info) return std::unexpected(info.error());
  if (showsBase(path) && base_->stat(path).value_or(std::nullopt)) removed_.emplace(path);
  const auto [begin, end] = below(entries_, path);
  entries_.erase(begin, end);
  entries_.erase(std::string(path));
  return {};
}

FileResult<void> MemoryFileSystem::rename(std::string_view from, std::string_view to) {
  const auto info = existing(from);
  if (!info) return std::unexpected(info.error());
  if (from == to) return {};
  if (isWithin(to, from)) return refuse(to, "Invalid argument");
  if (info->isDirectory) {
    const auto children = makeDirectories(to).and_then([&] { return list(from); });
    if (!children) return std::unexpected(children.error());
    for (const FileInfo& child : *children) {
      if (auto moved = rename(childOf(from, child.name), childOf(to, child.name)); !moved) return moved;
    }
  } else {
    const auto source = ownFile(from);
    if (!source) return std::unexpected(source.error());
    if (auto created = create(to); !created) return created;
    entries_.find(to)->second.contents = std::move((*source)->contents);
  }
  return remove(from);
}

}  // namespace shufflelab::job
