#include "core/java/syntax/source.h"

#include <algorithm>
#include <utility>

#include "core/java/common/utf.h"

namespace shufflelab::java {
namespace {

const std::vector<uint32_t>& indexLines(std::string_view text, std::vector<uint32_t>& starts) {
  if (!starts.empty()) return starts;
  starts.push_back(0);
  for (uint32_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) starts.push_back(i + 1);
  }
  return starts;
}

int columnsOf(DecodedCharacter character) { return character.codePoint > 0xFFFF ? 2 : 1; }

}  // namespace

SourceFile::SourceFile(std::string path, std::string text) : path_(std::move(path)), text_(std::move(text)) {}

int SourceFile::lineOf(uint32_t offset) const {
  const auto& starts = indexLines(text_, lineStarts_);
  return static_cast<int>(std::ranges::upper_bound(starts, offset) - starts.begin());
}

Position SourceFile::positionOf(uint32_t offset) const {
  const int line = lineOf(offset);
  const uint32_t start = lineStarts_[line - 1];
  return {line, 1 + static_cast<int>(toUtf16(text().substr(start, offset - start)).size())};
}

// A position beyond the end of its line, or of the file, means that end.
uint32_t SourceFile::offsetOf(Position position) const {
  const auto& starts = indexLines(text_, lineStarts_);
  if (position.line < 1) return 0;
  if (std::cmp_greater(position.line, starts.size())) return static_cast<uint32_t>(text_.size());
  uint32_t offset = starts[position.line - 1];
  int column = 1;
  while (column < position.column && offset < text_.size() && text_[offset] != '\n' && text_[offset] != '\r') {
    const DecodedCharacter character = decodeFirst(text().substr(offset));
    offset += character.length;
    column += columnsOf(character);
  }
  return offset;
}

}  // namespace shufflelab::java
