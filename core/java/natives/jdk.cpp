#include "core/java/jdk.h"

#include "core/java/natives/lang/lang.h"

namespace shufflelab::java {

void addJdkNatives(Natives& natives) {
  addClassNatives(natives);
  addMathNatives(natives);
  addObjectNatives(natives);
  addReflectionNatives(natives);
  addSystemNatives(natives);
  addThreadNatives(natives);
}

}  // namespace shufflelab::java
