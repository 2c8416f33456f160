#pragma once

#include <bitset>
#include <vector>

namespace shufflelab::java::regex {

class CodePointSet {
 public:
  CodePointSet() = default;
  // Both ends are included.
  CodePointSet(char32_t first, char32_t last) { add(first, last); }

  void add(char32_t first, char32_t last);
  void add(const CodePointSet& other);
  [[nodiscard]] CodePointSet complement() const;
  [[nodiscard]] CodePointSet intersection(const CodePointSet& other) const;

  [[nodiscard]] bool contains(char32_t c) const { return c < latin1_.size() ? latin1_[c] : rangesContain(c); }
  [[nodiscard]] bool empty() const { return ranges_.empty(); }

 private:
  struct Range {
    char32_t begin;
    char32_t end;
  };

  [[nodiscard]] bool rangesContain(char32_t c) const;

  std::vector<Range> ranges_;  // Sorted, and never touching.
  std::bitset<256> latin1_;    // The same members again, for speed.
};

}  // namespace shufflelab::java::regex
