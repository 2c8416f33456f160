#include <algorithm>

#include "core/checks/lab/key_bench.h"
#include "core/checks/rules/rules.h"

namespace shufflelab::checks {
namespace {

// Every pair and triple of this many keys is tried: runs of neighbours, which often differ only in a later field.
constexpr size_t kRuns = 12;
constexpr size_t kRunLength = 4;

std::vector<std::string_view> sampleKeys(const ShuffleLog& log) {
  std::vector<std::string_view> all;
  all.reserve(log.records.size());
  for (const ShuffleLog::Mapped& record : log.records) all.emplace_back(record.key);
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  if (all.size() <= kRuns * kRunLength) return all;
  std::vector<std::string_view> keys;
  for (size_t run = 0; run < kRuns; ++run) {
    const auto first = all.begin() + static_cast<ptrdiff_t>(run * (all.size() - kRunLength) / (kRuns - 1));
    keys.insert(keys.end(), first, first + kRunLength);
  }
  return keys;
}

int signOf(int64_t number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

// The sort comparator's answers on every pair of some keys.
struct Answers {
  KeyBench& bench;
  std::vector<std::string_view> keys;
  std::vector<std::vector<int>> table;

  using Pairs = std::vector<std::pair<size_t, size_t>>;

  // Whether the answer is a difference of two fields that lost its sign on the way into an int.
  [[nodiscard]] bool overflowed(size_t a, size_t b) const {
    const int64_t answer = table[a][b];
    if (std::abs(answer) <= 1) return false;
    const std::vector<int64_t> left = bench.integersOf(keys[a]);
    const std::vector<int64_t> right = bench.integersOf(keys[b]);
    for (size_t at = 0; at < std::min(left.size(), right.size()); ++at) {
      const auto wrapped = static_cast<int32_t>(static_cast<uint64_t>(left[at]) - static_cast<uint64_t>(right[at]));
      const bool flipped = signOf(wrapped) != (left[at] > right[at] ? 1 : -1);
      if (flipped && std::abs(int64_t{wrapped}) == std::abs(answer)) return true;
    }
    return false;
  }

  [[nodiscard]] Finding finding(std::string message, const Pairs& pairs) const {
    Finding found{.message = std::move(message),
                  .fix = phrase("Compare the fields in turn with Integer.compare, Double.compare or compareTo, and "
                                "return 0 if all are equal."),
                  .key = bench.show(keys[pairs.front().first])};
    for (const auto& [a, b] : pairs) {
      found.evidence.push_back(
          {phrase("Comparison"),
           "compare(" + bench.show(keys[a]) + ",  " + bench.show(keys[b]) + ") = ", std::to_string(table[a][b])});
    }
    if (std::ranges::any_of(pairs, [&](auto pair) { return overflowed(pair.first, pair.second); })) {
      found.message += ' ' + phrase("A subtraction overflowed, which gave its result the wrong sign.");
      found.fix = phrase("Use Integer.compare or Long.compare in place of the subtraction.");
    }
    return found;
  }

  [[nodiscard]] std::optional<Finding> brokenPair() const {
    for (size_t a = 0; a < keys.size(); ++a) {
      if (table[a][a] == 0) continue;
      return finding(phrase("The sort finds a key unequal to itself, so equal keys never share a reduce call."),
                     {{a, a}});
    }
    for (size_t a = 0; a < keys.size(); ++a) {
      for (size_t b = 0; b < a; ++b) {
        if (signOf(table[a][b]) == -signOf(table[b][a])) continue;
        return finding(phrase("The sort's answer for two keys depends on which comes first, so their order and their "
                              "groups depend on the splits."),
                       {{a, b}, {b, a}});
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Finding> cycle() const {
    for (size_t a = 0; a < keys.size(); ++a) {
      for (size_t b = 0; b < keys.size(); ++b) {
        for (size_t c = 0; c < keys.size() && table[a][b] < 0; ++c) {
          if (table[b][c] > 0 || table[c][a] > 0) continue;
          return finding(phrase("The sort puts three keys in a circle, so no order of them is right."),
                         {{a, b}, {b, c}, {c, a}});
        }
      }
    }
    return std::nullopt;
  }

  // Two keys are enough for a wrong order, though not for a circle.
  [[nodiscard]] std::optional<Finding> overflow() const {
    for (size_t a = 0; a < keys.size(); ++a) {
      for (size_t b = 0; b < a; ++b) {
        if (overflowed(a, b)) return finding(phrase("The sort puts two keys the wrong way round."), {{a, b}});
      }
    }
    return std::nullopt;
  }
};

Verdict checkSort(KeyBench& bench, const std::vector<std::string_view>& keys) {
  Answers answers{bench, keys};
  for (const std::string_view a : keys) {
    std::vector<int>& row = answers.table.emplace_back();
    for (const std::string_view b : keys) {
      const auto answer = bench.sort(a, b);
      if (!answer) co_return std::nullopt;
      row.push_back(*answer);
    }
    co_await Pause();
  }
  co_return answers.brokenPair().or_else([&] { return answers.cycle(); }).or_else([&] { return answers.overflow(); });
}

// Only the zeros of a grouping comparator count, so `equal ? 0 : 1` is a correct one.
std::optional<Finding> checkGrouping(KeyBench& bench, const std::vector<std::string_view>& keys) {
  for (const std::string_view key : keys) {
    const int answer = bench.group(key, key).value_or(0);
    if (answer == 0) continue;
    const std::string shown = bench.show(key);
    return Finding{
        .message = phrase("The grouping finds a key unequal to itself, so equal keys never share a reduce call."),
        .fix = phrase("Return 0 for keys of one group, and compare strings with compareTo, not with ==."),
        .evidence = {{phrase("Comparison"),
                      std::string("compare(").append(shown).append(",  ").append(shown).append(") = "),
                      std::to_string(answer)}},
        .key = shown};
  }
  return std::nullopt;
}

}  // namespace

Verdict comparatorContract(Trial& trial) {
  if (trial.job.reduces.empty() || !hasOwnGrouping(trial)) co_return std::nullopt;
  const ShuffleLog& log = *co_await trial.shuffle();
  KeyBench bench(trial, log);
  const std::vector<std::string_view> keys = sampleKeys(log);
  std::optional<Finding> finding;
  if (hasOwnSort(trial)) finding = co_await checkSort(bench, keys);
  if (finding) {
    finding->source = lineOfSort(trial);
  } else if (trial.classes.groupingComparator) {
    finding = checkGrouping(bench, keys);
    if (finding) finding->source = lineOfGrouping(trial);
  }
  co_return finding;
}

}  // namespace shufflelab::checks
