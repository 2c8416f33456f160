#include "core/job/hadoop.h"

#include "core/job/natives/text.h"
#include "core/job/natives/writables.h"

namespace shufflelab::job {

void addHadoopNatives(java::Natives& natives) {
  addTextNatives(natives);
  addWritableNatives(natives);
}

}  // namespace shufflelab::job
