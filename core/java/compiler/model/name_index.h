#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace shufflelab::java {

// Finds the symbols of one name in a list that only grows. Most classes are never searched, so it is made on demand.
template <class Symbol>
class NameIndex {
 public:
  // In the list's order. Valid until a search after the list has grown.
  std::span<Symbol* const> find(const std::vector<Symbol*>& list, std::string_view name) {
    if (sorted_.size() != list.size()) {
      sorted_ = list;
      std::ranges::stable_sort(sorted_, {}, &Symbol::name);
    }
    return std::ranges::equal_range(sorted_, name, {}, &Symbol::name);
  }

 private:
  std::vector<Symbol*> sorted_;
};

}  // namespace shufflelab::java
