#include "core/java/natives/regex/code_point_set.h"

#include <algorithm>

#include "core/java/natives/text/unicode.h"

namespace shufflelab::java::regex {

void CodePointSet::add(char32_t first, char32_t last) {
  for (char32_t c = first; c <= last && c < latin1_.size(); ++c) latin1_[c] = true;
  Range added{first, last + 1};
  auto begin = std::ranges::lower_bound(ranges_, added.begin, {}, &Range::end);
  auto end = std::ranges::upper_bound(ranges_, added.end, {}, &Range::begin);
  if (begin != end) added = {std::min(added.begin, begin->begin), std::max(added.end, end[-1].end)};
  ranges_.insert(ranges_.erase(begin, end), added);
}

void CodePointSet::add(const CodePointSet& other) {
  for (Range range : other.ranges_) add(range.begin, range.end - 1);
}

CodePointSet CodePointSet::complement() const {
  CodePointSet result;
  char32_t next = 0;
  for (Range range : ranges_) {
    if (next < range.begin) result.add(next, range.begin - 1);
    next = range.end;
  }
  if (next <= unicode::kMaxCodePoint) result.add(next, unicode::kMaxCodePoint);
  return result;
}

CodePointSet CodePointSet::intersection(const CodePointSet& other) const {
  CodePointSet outside = complement();
  outside.add(other.complement());
  return outside.complement();
}

bool CodePointSet::rangesContain(char32_t c) const {
  auto range = std::ranges::upper_bound(ranges_, c, {}, &Range::end);
  return range != ranges_.end() && range->begin <= c;
}

}  // namespace shufflelab::java::regex
