#include "core/java/compiler/library.h"

#include <string>

#include "core/java/syntax/parser.h"

namespace shufflelab::java {

Library::Library(std::initializer_list<std::span<const LibraryFile>> bundles) {
  for (const auto bundle : bundles) {
    for (const LibraryFile& file : bundle) files_[file.name].text = file.text;
  }
}

Library::~Library() = default;

const ast::Unit* Library::find(std::string_view name) {
  const auto found = files_.find(name);
  if (found == files_.end()) return nullptr;
  Entry& entry = found->second;
  if (!entry.unit) {
    entry.unit =
        parseLazily(SourceFile(std::string(name.substr(name.rfind('.') + 1)) + ".java", std::string(entry.text)));
  }
  return entry.unit.get();
}

bool Library::hasPackage(std::string_view package) const {
  const std::string prefix = std::string(package) + '.';
  const auto next = files_.lower_bound(prefix);
  return next != files_.end() && next->first.starts_with(prefix);
}

std::vector<std::string_view> Library::names() const {
  std::vector<std::string_view> names;
  names.reserve(files_.size());
  for (const auto& [name, entry] : files_) names.push_back(name);
  return names;
}

}  // namespace shufflelab::java
