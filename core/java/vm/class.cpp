#include "core/java/vm/class.h"

namespace shufflelab::java {

// The cases that no declaration states: arrays are covariant, and an interface is an Object.
bool Class::isImplicitSubtypeOf(const Class& other) const {
  if (other.component != nullptr) return component != nullptr && component->isSubclassOf(*other.component);
  return (modifiers & kInterface) != 0 && other.kind == ValueKind::Reference && other.superclass == nullptr &&
         (other.modifiers & kInterface) == 0;
}

}  // namespace shufflelab::java
