#include "core/job/orders/field_proof.h"

#include <algorithm>
#include <utility>

#include "core/job/orders/key_machine.h"

namespace shufflelab::job {
namespace {

// Here a field is a position in KeyMachine::compared().
using Criterion = FieldRanking::Criterion;

// The only criteria that could fit the answers when one or two of `count` values differ.
std::vector<Criterion> guessCriteria(KeyMachine& machine, size_t count) {
  const auto signFor = [&](Criterion greater, std::optional<Criterion> smaller) {
    std::vector<int> relations(count);
    relations[greater.field] = greater.descending ? -1 : 1;
    if (smaller) relations[smaller->field] = smaller->descending ? 1 : -1;
    return machine.signFor(relations);
  };
  std::vector<Criterion> criteria;
  for (size_t field = 0; field < count; ++field) {
    const int sign = signFor({field}, std::nullopt);
    if (sign == signFor({field, true}, std::nullopt)) continue;
    const Criterion criterion{field, sign < 0};
    criteria.insert(std::ranges::find_if(criteria, [&](auto other) { return signFor(criterion, other) > 0; }),
                    criterion);
  }
  return criteria;
}

int signBy(const FieldRanking& ranking, const std::vector<int>& relations) {
  for (const auto [field, descending] : ranking.criteria) {
    if (relations[field] != 0) return descending ? -relations[field] : relations[field];
  }
  return ranking.tie;
}

// Counts through all combinations of -1, 0 and 1; false after the last.
bool nextRelations(std::vector<int>& relations) {
  for (int& relation : relations) {
    if (++relation <= 1) return true;
    relation = -1;
  }
  return false;
}

FieldRanking proveByPositions(KeyMachine& machine) {
  FieldRanking ranking{.tie = machine.signFor({})};
  // A round may come upon more values.
  for (size_t count = 0; std::exchange(count, machine.compared().size()) < machine.compared().size();) {
    ranking.criteria = guessCriteria(machine, count);
    std::vector<int> relations(count, -1);
    for (bool more = true; more; more = nextRelations(relations))
      require(machine.signFor(relations) == signBy(ranking, relations));
  }
  return ranking;
}

}  // namespace

std::optional<FieldRanking> proveFieldRanking(java::Vm& vm, java::Object& comparator, java::Class& keyType) {
  try {
    KeyMachine machine(vm, comparator, keyType);
    FieldRanking ranking = proveByPositions(machine);
    const DerivedValues& values = machine.values();
    const std::vector<size_t>& compared = machine.compared();
    if (values.areAllFields()) {
      ranking.fields.assign(values.fields().begin(), values.fields().end());
      for (Criterion& criterion : ranking.criteria) criterion.field = compared[criterion.field];
      ranking.guarded.assign(machine.guarded().begin(), machine.guarded().end());
      return ranking;
    }
    ranking.deriving = values.methodWriting(compared);
    for (const size_t value : compared) {
      if (machine.guarded().contains(value)) ranking.guarded.push_back(ranking.fields.size());
      ranking.fields.push_back(values.formatOf(value).value());
    }
    return ranking;
  } catch (const Unprovable&) {
    return std::nullopt;
  }
}

bool provePure(java::Vm& vm, java::Object& comparator, java::Class& keyType) {
  try {
    KeyMachine(vm, comparator, keyType).takeEveryPath();
    return true;
  } catch (const Unprovable&) {
    return false;
  }
}

}  // namespace shufflelab::job
