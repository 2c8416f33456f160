#include "core/java/jdk.h"

#include "core/java/natives/arrays.h"
#include "core/java/natives/big_integers.h"
#include "core/java/natives/data_streams.h"
#include "core/java/natives/date_layouts.h"
#include "core/java/natives/lang/lang.h"
#include "core/java/natives/text/text.h"
#include "core/java/natives/workspace.h"
#include "core/java/natives/zlib.h"

namespace shufflelab::java {

void addJdkNatives(Natives& natives) {
  addArraysNatives(natives);
  addBigIntegerNatives(natives);
  addClassNatives(natives);
  addDataStreamNatives(natives);
  addDateLayoutNatives(natives);
  addMathNatives(natives);
  addObjectNatives(natives);
  addReflectionNatives(natives);
  addSystemNatives(natives);
  addTextNatives(natives);
  addThreadNatives(natives);
  addWorkspaceNatives(natives);
  addZlibNatives(natives);
}

}  // namespace shufflelab::java
