// java.lang.Class.

#include "core/java/natives/lang/lang.h"

namespace shufflelab::java {
namespace {

// The JVM's limit.
constexpr size_t kMaxDimensions = 255;
// About what a search by name costs.
constexpr int64_t kStepsPerLookup = 500;

Object* classObjectOrNull(Vm& vm, Class* type) { return type != nullptr ? vm.classObject(*type) : nullptr; }

Object* enclosingClass(Vm& vm, const Class& type) {
  return type.symbol != nullptr ? classObjectOrNull(vm, vm.image().linker().enclosingClassOf(type)) : nullptr;
}

Object* callValues(Vm& vm, Class& type) {
  vm.initialize(type);
  return vm.call(*vm.image().linker().findMethod(type, "values()"), {}).ref;
}

}  // namespace

Array* newClassArray(Vm& vm, std::span<Class* const> types) {
  Class& classClass = *vm.classObject(vm.image().stringClass())->type;
  Array* array = vm.newArray(vm.image().arrayOf(classClass), static_cast<int32_t>(types.size()));
  for (size_t i = 0; i < types.size(); ++i) array->elements<Object*>()[i] = vm.classObject(*types[i]);
  return array;
}

Class& checkedArrayOf(Vm& vm, Class& component) {
  if (component.kind == ValueKind::Void || component.name.find_first_not_of('[') >= kMaxDimensions) {
    vm.raise("java.lang.IllegalArgumentException");
  }
  return vm.image().arrayOf(component);
}

void addClassNatives(Natives& natives) {
  const std::string prefix = "java.lang.Class.";
  natives.add(prefix + "find", [](Vm& vm, String& name) {
    vm.charge(kStepsPerLookup);
    return classObjectOrNull(vm, vm.image().linker().findClass(name.toUtf8()));
  });
  natives.add(prefix + "initialize", [](Vm& vm, Object& self) { vm.initialize(Vm::classOf(self)); });
  natives.add(prefix + "callValues", [](Vm& vm, Object& self) { return callValues(vm, Vm::classOf(self)); });

  natives.add(prefix + "binaryName", [](Vm& vm, Object& self) { return vm.newString(Vm::classOf(self).name); });
  natives.add(prefix + "getSimpleName",
              [](Vm& vm, Object& self) { return vm.newString(Vm::classOf(self).simpleName); });
  natives.add(prefix + "flags", [](Vm&, Object& self) { return static_cast<int32_t>(Vm::classOf(self).modifiers); });
  natives.add(prefix + "isLocal", [](Vm&, Object& self) { return Vm::classOf(self).isLocal; });
  natives.add(prefix + "isPrimitive", [](Vm&, Object& self) { return Vm::classOf(self).kind != ValueKind::Reference; });

  natives.add(prefix + "isInstance", [](Vm&, Object& self, Object* object) {
    return object != nullptr && object->type->isSubclassOf(Vm::classOf(self));
  });
  natives.add(prefix + "isAssignableFrom",
              [](Vm&, Object& self, Object& other) { return Vm::classOf(other).isSubclassOf(Vm::classOf(self)); });

  natives.add(prefix + "getSuperclass",
              [](Vm& vm, Object& self) { return classObjectOrNull(vm, Vm::classOf(self).superclass); });
  natives.add(prefix + "getInterfaces",
              [](Vm& vm, Object& self) { return newClassArray(vm, Vm::classOf(self).interfaces); });
  natives.add(prefix + "getComponentType",
              [](Vm& vm, Object& self) { return classObjectOrNull(vm, Vm::classOf(self).component); });
  natives.add(prefix + "arrayType",
              [](Vm& vm, Object& self) { return vm.classObject(checkedArrayOf(vm, Vm::classOf(self))); });
  natives.add(prefix + "getEnclosingClass", [](Vm& vm, Object& self) { return enclosingClass(vm, Vm::classOf(self)); });
}

}  // namespace shufflelab::java
