#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/checks/lab/subject.h"
#include "core/job/sandbox.h"
#include "core/job/trace/display.h"

namespace shufflelab::checks {

// A Vm in which a check calls the user's classes itself, away from any run.
class Bench {
 public:
  explicit Bench(Subject& subject);

  java::Vm& vm() { return vm_; }
  job::Display& display() { return display_; }

  // False if the Java failed, and then failure() says how. After an endless loop, no more Java is run.
  bool attempt(const std::function<void()>& action);
  [[nodiscard]] const std::string& failure() const { return failure_; }

  // Within attempt(). Makes a JobConf of a task's configuration, which lasts as long as the bench.
  java::Object* configure(shuffle::ByteView configuration);

 private:
  job::MemoryFileSystem files_;
  job::Sandbox sandbox_;
  java::Vm vm_;
  job::Display display_;
  java::Handle configuration_;
  std::string failure_;
  bool hasHalted_ = false;
};

// The instance or the static fields that the user's sources declare for a class, inherited ones included.
std::vector<const java::Field*> fieldsOf(const java::Class& type, bool statics);
// `owner` is ignored for a static field.
java::Slot valueOf(java::Vm& vm, java::Object* owner, const java::Field& field);
void setValue(java::Vm& vm, java::Object* owner, const java::Field& field, java::Slot value);
// Visits the primitive fields of an object, which may be null, and those of the objects in it down to `depth`.
void forEachPrimitive(java::Vm& vm, java::Object* object, const std::function<void(java::ValueKind, java::Slot)>& visit,
                      int depth = 3);
std::string showValue(job::Display& display, const java::Field& field, java::Slot value);

}  // namespace shufflelab::checks
