#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace shufflelab::java {

namespace ast {
struct Unit;
}

// A Java file embedded in the engine. It declares one top-level class, whose qualified name is `name`.
struct LibraryFile {
  std::string_view name;
  std::string_view text;
};

// The classes that programs are compiled against. Files are parsed on first use and then serve every Program.
// Users' code cannot name the packages under `shufflelab`.
class Library {
 public:
  explicit Library(std::initializer_list<std::span<const LibraryFile>> bundles);
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library();

  // Null if there is no such top-level class.
  const ast::Unit* find(std::string_view name);
  [[nodiscard]] bool hasPackage(std::string_view package) const;
  // Sorted.
  [[nodiscard]] std::vector<std::string_view> names() const;

 private:
  struct Entry {
    std::string_view text;
    std::unique_ptr<ast::Unit> unit;
  };
  std::map<std::string_view, Entry> files_;
};

}  // namespace shufflelab::java
