#pragma once

#include <string_view>

#include "core/java/vm/object.h"
#include "core/shuffle/record.h"

namespace shufflelab::job {

class RunningTask;

// Is told what happens inside tasks, as it happens. It may change a task's objects, to see what difference that makes.
// Objects and bytes are valid during the call.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void taskBegins(RunningTask& /*task*/) {}
  // A mapper has written this record.
  virtual void mapped(RunningTask& /*task*/, java::Object& /*key*/, java::Object& /*value*/,
                      const shuffle::Record& /*record*/, int32_t /*partition*/) {}
  virtual void combined(RunningTask& /*task*/, const shuffle::Record& /*record*/) {}
  // These two come from reducers and combiners alike. `found` is what the values' hasNext answers.
  virtual void callBegins(RunningTask& /*task*/, java::Object& /*reducer*/) {}
  virtual void askedForValue(RunningTask& /*task*/, bool /*found*/) {}
  // Text.getBytes is handing out an array that is longer than the text.
  virtual void sawLongBuffer(RunningTask& /*task*/, shuffle::ByteView /*buffer*/, size_t /*length*/) {}
  // Bytes that are not all ASCII are being decoded as UTF-8.
  virtual void decoded(RunningTask& /*task*/, std::string_view /*bytes*/) {}
  virtual void taskEnds(RunningTask& /*task*/) {}
};

}  // namespace shufflelab::job
