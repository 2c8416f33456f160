#include "core/java/vm/natives.h"

namespace shufflelab::java {

NativeFunction Natives::find(const Method& method) const {
  const std::string prefix = method.owner->name + '.';
  auto found = functions_.find(prefix + method.signature);
  if (found == functions_.end()) found = functions_.find(prefix + method.name);
  return found == functions_.end() ? nullptr : found->second;
}

}  // namespace shufflelab::java
