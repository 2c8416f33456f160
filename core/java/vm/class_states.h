#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/java/vm/heap.h"
#include "core/java/vm/vm.h"

namespace shufflelab::java {

// What one Vm knows of each class: its static fields, its java.lang.Class, and whether it is initialized.
class ClassStates {
 public:
  // Each part is null until it is there.
  struct Ready {
    Slot* statics = nullptr;
    Object* classObject = nullptr;
  };

  explicit ClassStates(Vm& vm) : vm_(vm) {}

  // The class's static fields; null if it needs initialize() first.
  [[nodiscard]] Slot* readyStatics(uint32_t classId) const {
    return classId < readyCount_ ? readyTable_[classId].statics : nullptr;
  }
  // Runs the static initializers of the class and its superclasses, unless they have started.
  void initialize(Class& type);
  Slot* statics(Class& type);

  Object* classObject(Class& type) {
    Object* known = type.id < readyCount_ ? readyTable_[type.id].classObject : nullptr;
    return known != nullptr ? known : makeClassObject(type);
  }
  static Class& classOf(Object& classObject);

  void markRoots(Heap& heap) const;

 private:
  friend class Machine;  // For hot code.

  struct State {
    Class* type = nullptr;
    std::unique_ptr<Slot[]> statics;
    bool hasFailed = false;
  };

  State& stateOf(Class& type);
  [[gnu::noinline]] Object* makeClassObject(Class& type);
  void initializeInterfaces(Class& type);
  [[noreturn]] void failInitialization(Class& type, Object* exception);

  Vm& vm_;
  std::vector<Ready> ready_;     // By id, as is states_.
  Ready* readyTable_ = nullptr;  // These two repeat ready_, in a layout that hot code knows.
  uint32_t readyCount_ = 0;
  std::vector<State> states_;
};

}  // namespace shufflelab::java
