#include "core/java/vm/hot/knowledge.h"

#include <algorithm>

namespace shufflelab::java {

void Knowledge::meet(const Knowledge& other, uint32_t& lastIdentity) {
  for (size_t index = 0; index < values.size(); ++index) {
    Value& own = values[index];
    const Value& theirs = other.values[index];
    if (own.identity != theirs.identity) own.identity = ++lastIdentity;
    own.isUnwritten |= theirs.isUnwritten;
    own.isAlsoDouble &= theirs.isAlsoDouble;
    own.isNotNull &= theirs.isNotNull;
    if (own.type != theirs.type) own.type = nullptr;
    if (own.bound != theirs.bound) own.bound = nullptr;
  }
  writtenHeaders = std::min(writtenHeaders, other.writtenHeaders);
  safeSteps = std::min(safeSteps, other.safeSteps);
}

}  // namespace shufflelab::java
