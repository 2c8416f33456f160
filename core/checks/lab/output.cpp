#include "core/checks/lab/output.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "core/checks/lab/text.h"

namespace shufflelab::checks {
namespace {

// Of nearly all identity hashes.
constexpr size_t kFewestIdentityDigits = 5;

struct Decimal {
  double value = 0;
  double lastDigit = 0;  // What 1 in its last place is worth; 0 if it has an exponent.

  auto operator<=>(const Decimal&) const = default;
};

// A line, taken apart.
struct Shape {
  std::string skeleton;  // Without its decimals and identity hashes.
  std::vector<Decimal> decimals;
  const std::string* line = nullptr;
};

size_t skipDigits(std::string_view text, size_t at) {
  return std::min(text.find_first_not_of("0123456789", at), text.size());
}

// Reads a number at `at`, and returns its end; `at` if there is none. Integers are exact, and stay in the skeleton.
size_t readNumber(std::string_view line, size_t at, Shape& shape) {
  const size_t digits = at + (line[at] == '-' ? 1 : 0);
  const size_t point = skipDigits(line, digits);
  if (point == digits) return at;
  size_t end = line.substr(point).starts_with('.') ? skipDigits(line, point + 1) : point;
  if (end <= point + 1) {
    shape.skeleton += line.substr(at, point - at);
    return point;
  }
  double lastDigit = std::pow(10.0, -static_cast<double>(end - point - 1));
  if (line.substr(end).starts_with('E')) {
    const size_t exponent = end + (line.substr(end).starts_with("E-") ? 2 : 1);
    if (const size_t after = skipDigits(line, exponent); after > exponent) {
      end = after;
      lastDigit = 0;
    }
  }
  shape.decimals.push_back({numberIn(line.substr(at, end - at)).value(), lastDigit});
  shape.skeleton += '\0';
  return end;
}

Shape shapeOf(const std::string& line) {
  Shape shape{.line = &line};
  for (size_t at = 0; at < line.size();) {
    size_t end = endOfHash(line, at, kFewestIdentityDigits);
    if (end == 0) end = readNumber(line, at, shape);
    if (end == at) shape.skeleton += line[end++];
    at = end;
  }
  return shape;
}

bool isClose(const Decimal& a, const Decimal& b, const Rounding& rounding) {
  // A sum of n terms is off by at most n roundings; what is computed from it, by some more.
  constexpr double kFurtherRoundings = 16;
  // Doubles have digits to spare.
  constexpr double kAlwaysClose = 1e-10;
  const double epsilon =
      rounding.usesFloat ? std::numeric_limits<float>::epsilon() : std::numeric_limits<double>::epsilon();
  const double size = std::max(std::abs(a.value), std::abs(b.value));
  double allowed =
      epsilon * (kFurtherRoundings + static_cast<double>(rounding.terms)) * std::max(size, rounding.largestTerm) +
      kAlwaysClose * size;
  if (rounding.cutsDecimals) allowed += std::min(a.lastDigit, b.lastDigit);
  return a.value == b.value || std::abs(a.value - b.value) <= allowed;
}

// Of the lines that `others` lacks.
std::vector<Shape> shapesOf(const Lines& lines, const Lines& others) {
  std::map<std::string_view, int> counts;
  for (const std::string& line : others) ++counts[line];
  std::vector<Shape> shapes;
  for (const std::string& line : lines) {
    if (--counts[line] < 0) shapes.push_back(shapeOf(line));
  }
  return shapes;
}

}  // namespace

Rounding Rounding::of(const Code& code) {
  return {.usesFloat = code.mentions({"float", "Float", "FloatWritable"}),
          .cutsDecimals = code.mentions({"format", "formatted", "printf", "round", "setScale"})};
}

void Rounding::addTerm(double term) {
  if (std::isfinite(term)) largestTerm = std::max(largestTerm, std::abs(term));
}

void Rounding::addTerms(std::string_view text) {
  for (size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string_view::npos;) {
    const std::string_view word = text.substr(at, text.find_first_not_of("0123456789.Ee", at) - at);
    // A float's error beside an id or a date would hide every difference.
    if (!usesFloat || word.contains('.')) addTerm(numberIn(word).value_or(0));
    at += word.size();
  }
}

Difference differenceOf(const Lines& first, const Lines& second, const Rounding& rounding) {
  if (first == second) return {};
  std::vector<Shape> others = shapesOf(second, first);
  std::multimap<std::string_view, Shape*> unmatched;
  for (Shape& shape : others) unmatched.emplace(shape.skeleton, &shape);
  Difference difference;
  for (const Shape& shape : shapesOf(first, second)) {
    const auto [begin, end] = unmatched.equal_range(shape.skeleton);
    const auto match = std::find_if(begin, end, [&](const auto& other) {
      return std::ranges::equal(shape.decimals, other.second->decimals,
                                [&](const Decimal& a, const Decimal& b) { return isClose(a, b, rounding); });
    });
    if (match == end) {
      difference.first.push_back(*shape.line);
    } else {
      match->second->line = nullptr;
      unmatched.erase(match);
    }
  }
  for (const Shape& shape : others) {
    if (shape.line != nullptr) difference.second.push_back(*shape.line);
  }
  return difference;
}

Lines withSortedWords(const Lines& lines) {
  Lines sorted;
  for (const std::string_view line : lines) {
    std::vector<std::string_view> words;
    for (size_t begin = 0, at = 0; at <= line.size(); ++at) {
      if (at < line.size() && (isWordByte(line[at]) || line[at] == '.' || line[at] == '-')) continue;
      if (at > begin) words.push_back(line.substr(begin, at - begin));
      begin = at + 1;
    }
    // The key stays first, or "a 1" and "1 a" would be equal.
    if (!words.empty()) std::sort(words.begin() + 1, words.end());
    std::string& joined = sorted.emplace_back();
    for (const std::string_view word : words) joined.append(word).append(" ");
  }
  return sorted;
}

size_t endOfHash(std::string_view line, size_t at, size_t fewestDigits) {
  constexpr size_t kMostDigits = 8;
  if (line[at] != '@') return 0;
  const size_t end = std::min(line.find_first_not_of("0123456789abcdef", at + 1), line.size());
  const size_t digits = end - at - 1;
  return digits >= fewestDigits && digits <= kMostDigits && (end == line.size() || !isWordByte(line[end])) ? end : 0;
}

}  // namespace shufflelab::checks
