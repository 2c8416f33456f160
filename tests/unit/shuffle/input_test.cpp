#include <gtest/gtest.h>

#include <random>

#include "core/shuffle/line_scanner.h"
#include "core/shuffle/splits.h"

namespace shufflelab::shuffle {
namespace {

using Lines = std::vector<std::pair<int64_t, std::string>>;

// The source gives a few bytes at a time, so that terminators fall across reads.
Lines linesOfSplit(const std::string& file, int64_t start, int64_t end, const std::string& delimiter = "") {
  auto at = static_cast<size_t>(start);
  const auto source = [&](std::span<uint8_t> into) {
    const size_t count = file.copy(reinterpret_cast<char*>(into.data()), std::min(into.size(), 1 + at % 40), at);
    at += count;
    return count;
  };
  LineScanner scanner(source, start, end, {delimiter.begin(), delimiter.end()});
  Lines lines;
  while (const auto line = scanner.next()) lines.emplace_back(line->offset, asText(line->text));
  return lines;
}

TEST(SplitsTest, LastSplitMayBeATenthLonger) {
  EXPECT_EQ(splitCount(0, 20), 1);
  EXPECT_EQ(splitCount(22, 20), 1);
  EXPECT_EQ(splitCount(23, 20), 2);
  EXPECT_EQ(splitCount(40, 20), 2);
  EXPECT_EQ(splitCount(62, 20), 3);
  EXPECT_EQ(splitCount(5, 1), 5);
}

TEST(LineScannerTest, KnowsAllThreeTerminators) {
  EXPECT_EQ(linesOfSplit("a\nb\r\nc\r\rd", 0, 9), (Lines{{0, "a"}, {2, "b"}, {5, "c"}, {7, ""}, {8, "d"}}));
  EXPECT_EQ(linesOfSplit("a\r", 0, 2), (Lines{{0, "a"}}));
  EXPECT_EQ(linesOfSplit("", 0, 0), Lines());
}

TEST(LineScannerTest, LineOnABoundaryBelongsToTheEarlierSplit) {
  EXPECT_EQ(linesOfSplit("ab\ncd\nef\n", 0, 3), (Lines{{0, "ab"}, {3, "cd"}}));
  EXPECT_EQ(linesOfSplit("ab\ncd\nef\n", 3, 5), Lines());
}

TEST(LineScannerTest, ReadsALineLongerThanItsBuffer) {
  const std::string line(100'000, 'x');
  EXPECT_EQ(linesOfSplit(line + "\nnext", 0, 1), (Lines{{0, line}}));
}

TEST(LineScannerTest, SplitsTogetherGiveEachLineOnce) {
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    const std::string delimiter = round % 2 == 0 ? "" : "<a>";
    std::string file;
    while (file.size() < 300) {
      file.append(random() % 30, 'a');
      file += delimiter.empty() ? std::array{"\n", "\r\n", "\r"}[random() % 3] : delimiter;
    }
    const auto size = std::ssize(file);
    const auto splitBytes = static_cast<int64_t>(1 + random() % 50);
    Lines all;
    for (int64_t start = 0; start < size; start += splitBytes) {
      for (auto& line : linesOfSplit(file, start, std::min(size, start + splitBytes), delimiter)) all.push_back(line);
    }
    ASSERT_EQ(all, linesOfSplit(file, 0, size, delimiter)) << round;
  }
}

}  // namespace
}  // namespace shufflelab::shuffle
