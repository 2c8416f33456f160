#include "core/checks/shrinking.h"

#include <algorithm>

namespace shufflelab::checks {
namespace {

// For one finding: about a second.
constexpr int64_t kMostShrinkingSlices = 1500;
constexpr size_t kMostShownLines = 40;

}  // namespace

Work<std::vector<InputText>> smallestInput(const Subject& subject, Input input,
                                           std::function<Work<bool>(const Input&)> shows) {
  const int64_t lastSlice = subject.slices + kMostShrinkingSlices;
  // Tries to do without each half, then each quarter, and so on down to each line.
  for (auto size = std::ssize(input.lines); size > 1;) {
    size = (std::min(size, std::ssize(input.lines)) + 1) / 2;
    for (auto end = std::ssize(input.lines); end > 0 && subject.slices < lastSlice; end -= size) {
      Input smaller = input;
      smaller.lines.erase(smaller.lines.begin() + std::max<ptrdiff_t>(end - size, 0), smaller.lines.begin() + end);
      if (!smaller.lines.empty() && co_await shows(smaller)) input = std::move(smaller);
    }
  }
  if (input.lines.empty() || input.lines.size() > kMostShownLines) co_return {};
  co_return input.texts();
}

}  // namespace shufflelab::checks
