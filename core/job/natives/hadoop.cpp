#include "core/job/hadoop.h"

#include "core/job/driver/driver.h"
#include "core/job/natives/key_fields.h"
#include "core/job/natives/lines.h"
#include "core/job/natives/text.h"
#include "core/job/natives/writables.h"
#include "core/job/task/running_task.h"

namespace shufflelab::job {

void addHadoopNatives(java::Natives& natives) {
  addDriverNatives(natives);
  addLineReaderNatives(natives);
  addLineWriterNatives(natives);
  addTaskNatives(natives);
  addTextNatives(natives);
  addWritableNatives(natives);
  addKeyFieldNatives(natives);
}

}  // namespace shufflelab::job
