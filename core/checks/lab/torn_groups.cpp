#include "core/checks/lab/torn_groups.h"

#include <set>

namespace shufflelab::checks {
namespace {

using Call = ShuffleLog::Call;

// Every pair of this many calls is compared.
constexpr size_t kPairedCalls = 64;
constexpr size_t kCallsPerStep = 32;

}  // namespace

Work<std::optional<TornGroup>> findTornGroup(KeyBench& bench, const ShuffleLog& log,
                                             std::function<bool(TornGroup)> wanted) {
  const auto compare = [&](const Call* a, const Call* b) { return bench.group(a->keys.front(), b->keys.front()); };
  const auto isLess = [&](const Call* a, const Call* b) { return compare(a, b).value_or(0) < 0; };
  std::set<const Call*, decltype(isLess)> groups(isLess);
  for (size_t at = 0; at < log.calls.size(); ++at) {
    const Call* later = &log.calls[at];
    const auto isTorn = [&](const Call* earlier) { return compare(earlier, later) == 0 && wanted({earlier, later}); };
    for (size_t before = 0; before < at && at < kPairedCalls; ++before) {
      if (isTorn(&log.calls[before])) co_return TornGroup{&log.calls[before], later};
    }
    if (log.calls.size() > kPairedCalls) {
      const auto [group, isNew] = groups.insert(later);
      if (!isNew && isTorn(*group)) co_return TornGroup{*group, later};
      // The latest call stands for its group, as it is the one on the current reducer.
      if (!isNew) groups.insert(groups.erase(group), later);
    }
    if (at % kCallsPerStep == 0) co_await Pause();
  }
  co_return std::nullopt;
}

}  // namespace shufflelab::checks
