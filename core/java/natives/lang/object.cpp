// java.lang.Object and java.lang.Throwable.

#include <cstring>

#include "core/java/natives/lang/lang.h"
#include "core/java/vm/layout.h"
#include "core/java/vm/machine.h"
#include "core/java/vm/throwables.h"

namespace shufflelab::java {
namespace {

struct CloneableInterface {
  explicit CloneableInterface(Vm& vm) : type(vm.image().classNamed("java.lang.Cloneable")) {}
  Class& type;
};

Object* clone(Vm& vm, Object& original) {
  if (!original.type->isSubclassOf(vm.state<CloneableInterface>().type)) {
    vm.raise("java.lang.CloneNotSupportedException", original.type->name);
  }
  const size_t size = sizeOf(original);
  Object* copy = vm.machine().allocate(*original.type, size);
  std::memcpy(copy + 1, &original + 1, size - sizeof(Object));
  return copy;
}

Array* decodeBacktrace(Vm& vm, Object& throwable) {
  std::vector<StackFrame> stack = vm.state<Throwables>().stackOf(throwable);
  std::erase_if(stack, [](const StackFrame& frame) { return isInternal(*frame.method->owner); });
  Image& image = vm.image();
  Class& type = image.classNamed("java.lang.StackTraceElement");
  const auto offsetOf = [&](std::string_view field) { return image.field(type.name, field).offset; };
  const uint32_t className = offsetOf("className");
  const uint32_t methodName = offsetOf("methodName");
  const uint32_t fileName = offsetOf("fileName");
  const uint32_t lineNumber = offsetOf("lineNumber");

  Array* elements = vm.newArray(image.arrayOf(type), static_cast<int32_t>(stack.size()));
  for (size_t i = 0; i < stack.size(); ++i) {
    const Class& owner = *stack[i].method->owner;
    Object* element = elements->elements<Object*>()[i] = vm.newObject(type);
    element->field<String*>(className) = vm.newString(owner.name);
    element->field<String*>(methodName) = vm.newString(stack[i].method->name);
    element->field<String*>(fileName) = vm.newString(owner.sourcePath.substr(owner.sourcePath.rfind('/') + 1));
    element->field<int32_t>(lineNumber) = stack[i].line;
  }
  return elements;
}

}  // namespace

void addObjectNatives(Natives& natives) {
  natives.add("java.lang.Object.getClass", [](Vm& vm, Object& self) { return vm.classObject(*self.type); });
  natives.add("java.lang.Object.hashCode", [](Vm& vm, Object& self) { return vm.identityHash(self); });
  natives.add("java.lang.Object.clone", [](Vm& vm, Object& self) { return clone(vm, self); });
  natives.add("java.lang.Throwable.captureBacktrace",
              [](Vm& vm, Object& self) { vm.state<Throwables>().captureStack(self); });
  natives.add("java.lang.Throwable.decodeBacktrace", [](Vm& vm, Object& self) { return decodeBacktrace(vm, self); });
}

}  // namespace shufflelab::java
