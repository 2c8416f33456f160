#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/java/vm/vm.h"

namespace shufflelab::java {

// Makes and reads instances of java.lang.Throwable without running Java code. Get it from Vm::state.
class Throwables {
 public:
  explicit Throwables(Vm& vm);

  // No constructor runs, so this works when the stack or the heap is full.
  Object* make(std::string_view className, String* message, Object* cause = nullptr);
  // Records the current stack, without the frames that are constructing the throwable.
  void captureStack(Object& throwable);
  // Innermost first.
  std::vector<StackFrame> stackOf(Object& throwable);

  // What the constructor or initCause was given, whatever getMessage() and getCause() are overridden to say.
  String* messageOf(Object& throwable) const { return throwable.field<String*>(message_); }
  Object* causeOf(Object& throwable) const { return throwable.field<Object*>(cause_); }

 private:
  Vm& vm_;
  uint32_t message_;
  uint32_t cause_;
  uint32_t backtrace_;
};

// The message of the ClassCastException.
std::string describeFailedCast(const Class& from, const Class& to);

}  // namespace shufflelab::java
