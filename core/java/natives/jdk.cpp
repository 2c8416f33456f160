#include "core/java/jdk.h"

namespace shufflelab::java {

void addJdkNatives([[maybe_unused]] Natives& natives) {
}

}  // namespace shufflelab::java
