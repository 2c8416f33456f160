#include "core/java/vm/class_states.h"

#include "core/java/vm/throwables.h"

namespace shufflelab::java {
namespace {

// The first field of java.lang.Class.
constexpr uint32_t kClassPointerOffset = sizeof(Object);

}  // namespace

ClassStates::State& ClassStates::stateOf(Class& type) {
  if (type.id >= states_.size()) {
    states_.resize(type.id + 1);
    ready_.resize(type.id + 1);
    readyTable_ = ready_.data();
    readyCount_ = ready_.size();
  }
  states_[type.id].type = &type;
  return states_[type.id];
}

Slot* ClassStates::statics(Class& type) {
  State& state = stateOf(type);
  if (state.statics == nullptr) state.statics = std::make_unique<Slot[]>(type.staticCount);
  return state.statics.get();
}

void ClassStates::initialize(Class& type) {
  if (readyStatics(type.id) != nullptr) return;
  if (stateOf(type).hasFailed) vm_.raise("java.lang.NoClassDefFoundError", "Could not initialize class " + type.name);
  Slot* const fields = statics(type);
  ready_[type.id].statics = fields;
  try {
    if (type.superclass != nullptr) initialize(*type.superclass);
    if ((type.modifiers & kInterface) == 0) initializeInterfaces(type);
    if (type.hasInitializer) vm_.call(vm_.image().linker().initializerOf(type), {});
  } catch (const JavaThrow& thrown) {
    failInitialization(type, thrown.exception);
  }
}

void ClassStates::initializeInterfaces(Class& type) {
  for (Class* interface : type.interfaces) {
    if (interface->isLibrary) continue;
    initializeInterfaces(*interface);
    if (interface->hasDefaultMethods) initialize(*interface);
  }
}

void ClassStates::failInitialization(Class& type, Object* exception) {
  ready_[type.id].statics = nullptr;
  const bool isError = exception->type->isSubclassOf(vm_.image().classNamed("java.lang.Error"));
  // The library only fails here for want of stack or memory, at a moment that a JVM would have got past long before.
  stateOf(type).hasFailed = !(isError && type.isLibrary);
  if (isError) throw JavaThrow{exception};
  throw JavaThrow{vm_.state<Throwables>().make("java.lang.ExceptionInInitializerError", nullptr, exception)};
}

Object* ClassStates::makeClassObject(Class& type) {
  Object* object = vm_.newObject(vm_.image().classNamed("java.lang.Class"));
  object->field<Class*>(kClassPointerOffset) = &type;
  stateOf(type);
  return ready_[type.id].classObject = object;
}

Class& ClassStates::classOf(Object& classObject) { return *classObject.field<Class*>(kClassPointerOffset); }

void ClassStates::markRoots(Heap& heap) const {
  for (const Ready& ready : ready_) heap.mark(ready.classObject);
  for (const State& state : states_) {
    if (state.statics == nullptr || state.type->staticCount == 0) continue;
    for (const Field& field : state.type->fields) {
      if ((field.modifiers & kStatic) != 0 && field.kind == ValueKind::Reference) {
        heap.mark(state.statics[field.offset].ref);
      }
    }
  }
}

}  // namespace shufflelab::java
