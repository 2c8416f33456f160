// java.lang.System and java.lang.Runtime.

#include <cstring>

#include "core/java/natives/lang/lang.h"
#include "core/java/vm/machine.h"

namespace shufflelab::java {
namespace {

constexpr size_t kCopiedBytesPerStep = 16;

struct SeedSequence {
  explicit SeedSequence(Vm& vm) : position(scramble(~vm.machine().options().seed)) {}
  uint64_t position;
};

// As the JVM's messages name it: "int[" or "object array[".
std::string openBracket(const Array& array) {
  const Class& component = *array.type->component;
  return (component.kind == ValueKind::Reference ? "object array" : component.name) + '[';
}

[[noreturn]] void raiseStoreFailure(Vm& vm, const std::string& reason) {
  vm.raise("java.lang.ArrayStoreException", "arraycopy: " + reason);
}

[[noreturn]] void raiseBadRange(Vm& vm, Array& source, int32_t from, Array& target, int32_t to, int32_t length) {
  const auto outside = [](const std::string& what, int64_t index, const Array& array) {
    return what + " index " + std::to_string(index) + " out of bounds for " + openBracket(array) +
           std::to_string(array.length) + ']';
  };
  const auto describe = [&] {
    if (from < 0) return outside("source", from, source);
    if (to < 0) return outside("destination", to, target);
    if (length < 0) return "length " + std::to_string(length) + " is negative";
    if (length > source.length - from) return outside("last source", int64_t{from} + length, source);
    return outside("last destination", int64_t{to} + length, target);
  };
  vm.raise("java.lang.ArrayIndexOutOfBoundsException", "arraycopy: " + describe());
}

void checkKinds(Vm& vm, Object& source, Object& target) {
  if (source.type->component == nullptr) raiseStoreFailure(vm, "source type " + source.type->name + " is not an array");
  if (target.type->component == nullptr) {
    raiseStoreFailure(vm, "destination type " + target.type->name + " is not an array");
  }
  if (source.type->component->kind == target.type->component->kind) return;
  raiseStoreFailure(vm, "type mismatch: can not copy " + openBracket(static_cast<Array&>(source)) + "] into " +
                            openBracket(static_cast<Array&>(target)) + ']');
}

// For arrays of different classes, which cannot overlap. The elements before a misfit are copied.
void copyCheckingEach(Vm& vm, Array& source, int32_t from, Array& target, int32_t to, int32_t length) {
  const Class& given = *source.type->component;
  const Class& wanted = *target.type->component;
  vm.charge(length);
  for (int32_t i = 0; i < length; ++i) {
    Object* element = source.elements<Object*>()[from + i];
    if (element != nullptr && !element->type->isSubclassOf(wanted)) {
      raiseStoreFailure(vm, wanted.isSubclassOf(given)
                                ? "element type mismatch: can not cast one of the elements of " + given.name +
                                      "[] to the type of the destination array, " + wanted.name
                                : "type mismatch: can not copy " + given.name + "[] into " + wanted.name + "[]");
    }
    target.elements<Object*>()[to + i] = element;
  }
}

void copyArray(Vm& vm, Object& sourceObject, int32_t from, Object& targetObject, int32_t to, int32_t length) {
  const bool fits = targetObject.type->component != nullptr &&
                    (sourceObject.type == targetObject.type || sourceObject.type->isSubclassOf(*targetObject.type));
  if (!fits) checkKinds(vm, sourceObject, targetObject);
  auto& source = static_cast<Array&>(sourceObject);
  auto& target = static_cast<Array&>(targetObject);
  if ((from | to | length) < 0 || length > source.length - from || length > target.length - to) {
    raiseBadRange(vm, source, from, target, to, length);
  }
  if (!fits) {
    copyCheckingEach(vm, source, from, target, to, length);
    return;
  }
  const size_t bytes = static_cast<size_t>(length) * source.type->elementSize;
  std::memmove(elementAddress(target, to), elementAddress(source, from), bytes);
  vm.charge(static_cast<int64_t>(bytes / kCopiedBytesPerStep));
}

void replaceStream(Vm& vm, String& name, Object* stream) {
  const Field& field = vm.image().field("java.lang.System", name.toUtf8());
  vm.initialize(*field.owner);
  vm.staticField(field) = Slot::of(stream);
}

int64_t freeMemory(const Heap& heap) {
  return static_cast<int64_t>(heap.limit() - std::min(heap.limit(), heap.usedBytes()));
}

}  // namespace

void addSystemNatives(Natives& natives) {
  natives.add("java.lang.System.arraycopy", [](Vm& vm, Object& source, int32_t from, Object& target, int32_t to,
                                               int32_t length) { copyArray(vm, source, from, target, to, length); });
  natives.add("java.lang.System.currentTimeMillis", [](Vm& vm) { return vm.currentMillis(); });
  natives.add("java.lang.System.nanoTime", [](Vm& vm) { return vm.machine().elapsedNanos(); });
  natives.add("java.lang.System.identityHashCode",
              [](Vm& vm, Object* object) { return object != nullptr ? vm.identityHash(*object) : 0; });
  natives.add("java.lang.System.workingDirectory",
              [](Vm& vm) { return vm.newString(vm.environment().files().workingDirectory()); });
  natives.add("java.lang.System.replaceStream",
              [](Vm& vm, String& name, Object* stream) { replaceStream(vm, name, stream); });

  natives.add("java.lang.Runtime.halt", [](Vm& vm, Object&, int32_t status) { vm.exit(status); });
  natives.add("java.lang.Runtime.gc", [](Vm& vm, Object&) { vm.machine().requestCollection(); });
  natives.add("java.lang.Runtime.freeMemory", [](Vm& vm, Object&) { return freeMemory(vm.machine().heap()); });
  natives.add("java.lang.Runtime.maxMemory",
              [](Vm& vm, Object&) { return static_cast<int64_t>(vm.machine().heap().limit()); });

  natives.add("shufflelab.lang.Seeds.next",
              [](Vm& vm) { return static_cast<int64_t>(scramble(vm.state<SeedSequence>().position++)); });
}

}  // namespace shufflelab::java
