#include "core/java/syntax/line_numbers.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/java/syntax/characters.h"

namespace shufflelab::java::syntax {
namespace {

// One number proves nothing.
constexpr int kFewestNumbers = 2;
constexpr std::string_view kSeparators = ".:|)";

bool isSpace(char32_t c) { return isBlank(c) || isForeignSpace(c); }

std::string_view withoutIndent(std::string_view line) {
  while (isSpace(characterAt(line, 0).value)) line.remove_prefix(characterAt(line, 0).end);
  return line;
}

bool isEmpty(std::string_view line) {
  line = withoutIndent(line);
  return line.empty() || isLineEnd(line[0]);
}

struct Line {
  std::string_view text;  // With its line end.
  std::optional<uint32_t> number;
  std::string_view afterNumber;
};

std::vector<Line> splitLines(std::string_view text) {
  std::vector<Line> lines;
  while (!text.empty()) {
    size_t end = std::ranges::find_if(text, isLineEnd) - text.begin();
    end += text.substr(end).starts_with("\r\n") ? 2 : 1;
    Line line{.text = text.substr(0, end)};
    const std::string_view start = withoutIndent(line.text);
    uint32_t number = 0;
    if (const auto [rest, error] = std::from_chars(start.data(), start.data() + start.size(), number);
        error == std::errc{}) {
      line.number = number;
      line.afterNumber = start.substr(rest - start.data());
    }
    lines.push_back(line);
    text.remove_prefix(line.text.size());
  }
  return lines;
}

bool hasText(const Line& line) { return !isEmpty(line.text); }

// Drops the lines "1", "2", "3"... if they come before or after all the code.
int removeColumn(std::vector<Line>& lines) {
  const auto isCode = [](const Line& line) { return hasText(line) && !(line.number && isEmpty(line.afterNumber)); };
  const auto firstCode = std::ranges::find_if(lines, isCode);
  if (firstCode == lines.end()) return 0;
  const auto afterCode = std::find_if(lines.rbegin(), lines.rend(), isCode).base();
  for (const std::span<Line> column : {std::span(lines.begin(), firstCode), std::span(afterCode, lines.end())}) {
    uint32_t count = 0;
    const bool counts =
        std::ranges::all_of(column, [&](const Line& line) { return !line.number || line.number == ++count; });
    if (!counts || count < kFewestNumbers) continue;
    for (Line& line : column) line = {};
    return static_cast<int>(count);
  }
  return 0;
}

// What follows the number, its separator and one space; nothing if the line does not go on as a numbered line would.
std::optional<std::string_view> codeOf(const Line& line, std::string_view separator) {
  std::string_view code = line.afterNumber;
  if (!line.number || !code.starts_with(separator)) return std::nullopt;
  code.remove_prefix(separator.size());
  const auto [first, end] = characterAt(code, 0);
  if (first == ',' || isDigit(first)) return std::nullopt;
  return isSpace(first) ? code.substr(end) : code;
}

// Java cannot start with a number. So if the text does, lines without one may be there too, as a page wraps long lines.
// A selection often starts just after the first number; then only the numbering of every other line is proof enough.
int removePrefixes(std::vector<Line>& lines) {
  const auto start = std::ranges::find_if(lines, hasText);
  const auto first = std::ranges::find_if(lines, [](const Line& line) { return line.number.has_value(); });
  if (first == lines.end() || (first != start && *first->number < 2)) return 0;
  const std::string_view mark = first->afterNumber.substr(0, 1);
  const std::string_view separator = kSeparators.contains(mark) ? mark : "";

  int numbered = 0;
  bool hasCode = false;
  std::vector<Line> cleaned = lines;
  uint32_t previous = *first->number - 1;
  uint32_t linesSince = 0;
  for (Line& line : std::span(cleaned).subspan(first - lines.begin())) {
    ++linesSince;
    const std::optional<std::string_view> code = codeOf(line, separator);
    // Blank lines may be counted without showing their number, and a second listing starts again at 1.
    if (code && (*line.number - previous - 1 < linesSince || line.number == 1)) {
      line.text = *code;
      previous = *line.number;
      linesSince = 0;
      ++numbered;
    }
    hasCode |= hasText(line);
  }
  const auto unnumbered = std::ranges::count_if(lines, hasText) - numbered;
  if (!hasCode || numbered < kFewestNumbers || unnumbered > (first == start ? numbered : 1)) return 0;
  lines = std::move(cleaned);
  return numbered;
}

}  // namespace

int removeLineNumbers(std::string& text) {
  std::vector<Line> lines = splitLines(text);
  int removed = removeColumn(lines);
  if (removed == 0) removed = removePrefixes(lines);
  if (removed == 0) return 0;
  std::string joined;
  for (const Line& line : lines) joined += line.text;
  text = std::move(joined);
  return removed;
}

}  // namespace shufflelab::java::syntax
