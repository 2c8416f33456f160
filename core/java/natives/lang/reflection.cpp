// java.lang.reflect. A member object holds the address of its Field or Method, and the Java side checks every receiver
// and value against it. So what keeps a program out of the library's insides is which members get such an object.

#include <cstring>

#include "core/java/natives/lang/lang.h"
#include "core/java/vm/machine.h"

namespace shufflelab::java {
namespace {

constexpr int64_t kStepsPerMember = 50;

struct MemberLayout {
  explicit MemberLayout(Vm& vm)
      : address(offsetOf(vm, "address")),
        owner(offsetOf(vm, "owner")),
        name(offsetOf(vm, "name")),
        flags(offsetOf(vm, "flags")) {}

  static uint32_t offsetOf(Vm& vm, std::string_view field) {
    return vm.image().field("java.lang.reflect.AccessibleObject", field).offset;
  }

  uint32_t address;
  uint32_t owner;
  uint32_t name;
  uint32_t flags;
};

template <class Member>
Member& memberOf(Vm& vm, Object& object) {
  auto* member = object.field<Member*>(vm.state<MemberLayout>().address);
  if (member == nullptr) vm.raise("java.lang.IllegalStateException", "Not a member of any class");
  return *member;
}

template <class Member>
bool isStatic(const Member& member) {
  return (member.modifiers & kStatic) != 0;
}

bool isConstructor(const Method& method) { return method.name == "<init>"; }

// Of the library, a program sees by reflection what it could also name.
template <class Member>
bool isVisible(const Member& member) {
  const Class& owner = *member.owner;
  if ((member.modifiers & kSynthetic) != 0 || member.name == "<clinit>") return false;
  if (!owner.isLibrary) return true;
  // Hadoop and its users also reach into its hidden classes, such as the split of MultipleInputs.
  const bool isOpen = (owner.modifiers & kPublic) != 0 || owner.name.starts_with("org.apache.hadoop.mapre");
  return isOpen && (member.modifiers & kPublic) != 0 && !isInternal(owner) && !member.name.starts_with('$');
}

bool isVisibleConstructor(const Method& constructor) {
  const Class& owner = *constructor.owner;
  if (owner.hasHiddenParameters || owner.shape == Class::Shape::String) return false;
  // Hadoop makes its keys, formats and comparators this way, whatever their access.
  const bool isDefault = constructor.parameters.size() == 1 && !owner.name.starts_with("java.");
  return isDefault || isVisible(constructor);
}

template <class Member>
Array* wrap(Vm& vm, std::string_view className, const std::vector<Member*>& members) {
  const MemberLayout& layout = vm.state<MemberLayout>();
  Class& type = vm.image().classNamed(className);
  Array* array = vm.newArray(vm.image().arrayOf(type), static_cast<int32_t>(members.size()));
  vm.charge(kStepsPerMember * (array->length + 1));
  for (size_t i = 0; i < members.size(); ++i) {
    Object* object = array->elements<Object*>()[i] = vm.newObject(type);
    object->field<Member*>(layout.address) = members[i];
    object->field<Object*>(layout.owner) = vm.classObject(*members[i]->owner);
    object->field<String*>(layout.name) = vm.newString(members[i]->name);
    object->field<Modifiers>(layout.flags) = members[i]->modifiers;
  }
  return array;
}

Array* declaredFields(Vm& vm, Class& type) {
  std::vector<Field*> fields;
  for (Field& field : type.fields) {
    if (isVisible(field)) fields.push_back(&field);
  }
  return wrap(vm, "java.lang.reflect.Field", fields);
}

Array* declaredExecutables(Vm& vm, Class& type, bool constructors) {
  std::vector<Method*> methods;
  if (type.symbol != nullptr) methods = vm.image().linker().methodsOf(type);
  std::erase_if(methods, [&](const Method* method) {
    return isConstructor(*method) != constructors ||
           !(constructors ? isVisibleConstructor(*method) : isVisible(*method));
  });
  return wrap(vm, constructors ? "java.lang.reflect.Constructor" : "java.lang.reflect.Method", methods);
}

Object* callerOfReflection(Vm& vm) {
  Class* caller = nullptr;
  vm.machine().stack().walk([&](const Method& method, Frame) {
    caller = method.owner;
    return caller->name.starts_with("java.lang.reflect.") || caller->name == "java.lang.Class";
  });
  // A lambda's body counts as a method of the class around it.
  if ((caller->modifiers & kSynthetic) != 0) caller = vm.image().linker().enclosingClassOf(*caller);
  return vm.classObject(*caller);
}

std::span<std::byte> storageOf(Vm& vm, const Field& field, Object* object) {
  if (isStatic(field)) {
    vm.initialize(*field.owner);
    return std::as_writable_bytes(std::span(&vm.staticField(field), 1));
  }
  return {&object->field<std::byte>(field.offset), fieldSize(field.kind)};
}

Slot readField(Vm& vm, Object& self, Object* object) {
  const std::span<std::byte> storage = storageOf(vm, memberOf<Field>(vm, self), object);
  Slot value{};
  std::memcpy(&value, storage.data(), storage.size());
  return value;
}

void writeField(Vm& vm, Object& self, Object* object, Object* reference, int64_t bits) {
  const Field& field = memberOf<Field>(vm, self);
  const std::span<std::byte> storage = storageOf(vm, field, object);
  const Slot value = field.kind == ValueKind::Reference ? Slot::of(reference) : Slot::of(bits);
  std::memcpy(storage.data(), &value, storage.size());
}

Slot invoke(Vm& vm, Object& self, Object* receiver, Array& references, Array& bits) {
  auto& declared = memberOf<Method>(vm, self);
  std::vector<Slot> arguments;
  if (!isStatic(declared)) arguments.push_back(Slot::of(receiver));
  for (int32_t i = 0; i < references.length; ++i) {
    const bool isReference = declared.parameters[arguments.size()] == ValueKind::Reference;
    arguments.push_back(isReference ? Slot::of(references.elements<Object*>()[i])
                                    : Slot::of(bits.elements<int64_t>()[i]));
  }
  const bool isExact = (declared.modifiers & (kStatic | kPrivate)) != 0 || isConstructor(declared);
  return vm.machine().tailCall(isExact ? declared : vm.machine().resolve(receiver, declared), std::move(arguments));
}

void addFieldNatives(Natives& natives) {
  const std::string prefix = "java.lang.reflect.Field.";
  natives.add(prefix + "getType", [](Vm& vm, Object& self) {
    return vm.classObject(vm.image().linker().typeOf(memberOf<Field>(vm, self)));
  });
  natives.add(prefix + "isLibrary", [](Vm& vm, Object& self) { return memberOf<Field>(vm, self).owner->isLibrary; });
  natives.add(prefix + "readBits", [](Vm& vm, Object& self, Object* object) { return readField(vm, self, object).l; });
  natives.add(prefix + "readReference",
              [](Vm& vm, Object& self, Object* object) { return readField(vm, self, object).ref; });
  natives.add(prefix + "write", [](Vm& vm, Object& self, Object* object, Object* reference, int64_t bits) {
    writeField(vm, self, object, reference, bits);
  });
}

void addExecutableNatives(Natives& natives) {
  const std::string prefix = "java.lang.reflect.Executable.";
  natives.add(prefix + "getParameterTypes", [](Vm& vm, Object& self) {
    return newClassArray(vm, vm.image().linker().parameterTypesOf(memberOf<Method>(vm, self)));
  });
  natives.add(prefix + "getParameterCount", [](Vm& vm, Object& self) {
    const Method& method = memberOf<Method>(vm, self);
    return static_cast<int32_t>(method.parameters.size()) - (isStatic(method) ? 0 : 1);
  });
  natives.add(prefix + "initializeOwner", [](Vm& vm, Object& self) {
    Class& owner = *memberOf<Method>(vm, self).owner;
    if (!owner.isLibrary) vm.initialize(owner);
  });
  natives.add(prefix + "callForReference", [](Vm& vm, Object& self, Object* receiver, Array& references, Array& bits) {
    return invoke(vm, self, receiver, references, bits).ref;
  });
  natives.add(prefix + "callForBits", [](Vm& vm, Object& self, Object* receiver, Array& references, Array& bits) {
    return invoke(vm, self, receiver, references, bits).l;
  });
  natives.add("java.lang.reflect.Method.getReturnType", [](Vm& vm, Object& self) {
    return vm.classObject(vm.image().linker().resultTypeOf(memberOf<Method>(vm, self)));
  });
  natives.add("java.lang.reflect.Constructor.allocate",
              [](Vm& vm, Object& self) { return vm.newObject(*memberOf<Method>(vm, self).owner); });
}

void addArrayNatives(Natives& natives) {
  const std::string prefix = "java.lang.reflect.Array.";
  natives.add(prefix + "newInstance", [](Vm& vm, Object& component, int32_t length) {
    return vm.newArray(checkedArrayOf(vm, Vm::classOf(component)), length);
  });
  natives.add(prefix + "getLength", [](Vm& vm, Object& array) {
    if (array.type->component == nullptr) vm.raise("java.lang.IllegalArgumentException", "Argument is not an array");
    return static_cast<Array&>(array).length;
  });
  natives.add(prefix + "readBits", [](Vm&, Array& array, int32_t index) {
    int64_t bits = 0;
    std::memcpy(&bits, elementAddress(array, index), array.type->elementSize);
    return bits;
  });
  natives.add(prefix + "writeBits", [](Vm&, Array& array, int32_t index, int64_t bits) {
    std::memcpy(elementAddress(array, index), &bits, array.type->elementSize);
  });
}

}  // namespace

void addReflectionNatives(Natives& natives) {
  natives.add("shufflelab.lang.Members.declaredFields",
              [](Vm& vm, Object& type) { return declaredFields(vm, Vm::classOf(type)); });
  natives.add("shufflelab.lang.Members.declaredMethods",
              [](Vm& vm, Object& type) { return declaredExecutables(vm, Vm::classOf(type), false); });
  natives.add("shufflelab.lang.Members.declaredConstructors",
              [](Vm& vm, Object& type) { return declaredExecutables(vm, Vm::classOf(type), true); });
  natives.add("java.lang.reflect.AccessibleObject.caller", [](Vm& vm) { return callerOfReflection(vm); });
  addFieldNatives(natives);
  addExecutableNatives(natives);
  addArrayNatives(natives);
}

}  // namespace shufflelab::java
