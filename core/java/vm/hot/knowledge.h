#pragma once

#include <cstdint>
#include <vector>

#include "core/java/vm/class.h"

namespace shufflelab::java {

// What holds at one point of a translation, on every way there.
class Knowledge {
 public:
  struct Value {
    uint32_t identity = 0;      // Registers that share it hold the same.
    bool isUnwritten = false;   // Its frame in memory may lack it.
    bool isAlsoDouble = false;  // In a local of that type, as V8 does not see through two changes of type.
    bool isNotNull = false;
    // Unless it is null, it is exactly a `type`, and an instance of `bound`.
    const Class* type = nullptr;
    const Class* bound = nullptr;
  };

  // The registers of each frame in turn, by number.
  std::vector<Value> values;
  size_t writtenHeaders = 0;  // Of the outermost frames.
  int32_t owedSteps = 0;      // Spent, but not yet taken off the meter.
  int32_t safeSteps = 0;      // What can be spent before the alarm could ring.

  // Calls `change` on the value and on all copies of it.
  template <class Change>
  void learn(size_t index, Change change) {
    const uint32_t identity = values[index].identity;
    for (Value& value : values) {
      if (value.identity == identity) change(value);
    }
  }

  // Keeps what holds on the other way too, which owes as many steps. Values that differ count up `lastIdentity`.
  void meet(const Knowledge& other, uint32_t& lastIdentity);
};

}  // namespace shufflelab::java
