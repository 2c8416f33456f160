#include "core/java/vm/faults.h"

#include <string>

#include "core/java/vm/throwables.h"

namespace shufflelab::java {

[[gnu::noinline]] Object* exceptionAt(Vm& vm, Frame frame) {
  const auto make = [&](std::string_view className, const std::string& message) {
    return vm.state<Throwables>().make(className, message.empty() ? nullptr : vm.newString(message));
  };
  const Instruction& instruction = *frame.pc;
  const Op op = instruction.op;
  if (op < Op::Jump) return make("java.lang.ArithmeticException", "/ by zero");
  if (op == Op::CheckCast)
    return make("java.lang.ClassCastException", describeFailedCast(*frame[instruction.a].ref->type, *instruction.type));

  const auto* array =
      op >= Op::LoadByte && op <= Op::StoreRef ? static_cast<Array*>(frame[instruction.b].ref) : nullptr;
  if (array == nullptr) {
    return make("java.lang.NullPointerException",
                vm.image().linker().describeNull(*frame.header().method, frame.instructionIndex()));
  }
  const int32_t index = frame[instruction.c].i;
  if (index >= 0 && index < array->length)
    return make("java.lang.ArrayStoreException", frame[instruction.a].ref->type->name);
  return make("java.lang.ArrayIndexOutOfBoundsException",
              "Index " + std::to_string(index) + " out of bounds for length " + std::to_string(array->length));
}

}  // namespace shufflelab::java
