#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/vm/environment.h"
#include "core/java/vm/image.h"
#include "core/java/vm/object.h"

namespace shufflelab::java {

class Machine;

struct VmOptions {
  int64_t startMillis = 0;  // The clock starts here and advances with the steps taken and with sleep.
  uint64_t seed = 0;        // For identity hashes and unseeded Random.
  // Steps allowed between two calls of refillBudget(). A step is about one instruction, half a nanosecond if hot.
  int64_t stepBudget = 20'000'000'000;
  size_t heapLimit = size_t{1} << 30;
  // A method is translated to WebAssembly, where the Image has a host for that, once its heat passes this.
  uint32_t hotHeat = 5000;
  bool collectAlways = false;  // For tests: collect at the first safepoint after every allocation.
};

struct StackFrame {
  const Method* method = nullptr;
  int line = 0;
};

// Why Vm::run returned.
struct Outcome {
  enum class Kind : uint8_t {
    Returned,    // `value` is the result.
    Threw,       // `value.ref` is the Throwable, alive until the Vm runs again.
    Paused,      // The slice is used up; run() goes on.
    Suspended,   // A native called suspend(); run() goes on after that native.
    Exited,      // System.exit, with the status in `value.i`.
    OutOfSteps,  // The step budget is spent; Java cannot catch this. `stack` says where, innermost first.
  };
  Kind kind = Kind::Returned;
  Slot value{};
  std::vector<StackFrame> stack;
};

// Carries a Java exception through C++ frames: thrown by raise() and call(), and caught where a native was entered.
struct JavaThrow {
  Object* exception;
};

// Carries an Exited or OutOfSteps outcome through C++ frames. run() catches it; a call() made between runs throws it.
struct Halt {
  Outcome outcome;
};

// One Java process: a heap, static fields and green threads.
//
// Allocation never collects. The collector runs only while Java code does, so a native may keep plain pointers unless
// it calls back into Java; across such a call it keeps them in Handles. Its own arguments are always safe.
class Vm {
 public:
  Vm(Image& image, Environment& environment, const VmOptions& options);
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;
  ~Vm();

  Image& image();
  Environment& environment();

  // Prepares a call of a static method with a body, initializing its class first. While suspended, this nests: run()
  // then works on the new call until that ends in any way, and afterwards goes on with the suspended one.
  void start(Method& method, std::initializer_list<Slot> arguments);
  // Runs for about `steps` steps. It cannot pause while a native is calling back into Java.
  Outcome run(int64_t steps);

  // Calls Java and waits for the result, from a native or between runs. Throws JavaThrow. Nesting is limited.
  Slot call(Method& method, std::initializer_list<Slot> arguments);
  Slot callVirtual(Method& declared, std::initializer_list<Slot> arguments);
  void initialize(Class& type);

  // For natives.
  [[noreturn]] void raise(std::string_view className, std::string_view message);
  [[noreturn]] void raise(std::string_view className);
  // A string_view argument would give the caller a frame on WebAssembly's shadow stack, even where nothing is raised.
  [[noreturn, gnu::noinline]] void raise(const char* className, const char* message = nullptr);
  [[noreturn]] void exit(int32_t status);
  // The last thing that a native does. Raises IllegalStateException inside call() or a static initializer.
  void suspend();
  // Says that the program made progress, such as consuming a record. Cheap.
  void refillBudget();
  // For a native that has worked for long, perhaps by calling Java: if the slice is over, it ends as the native
  // returns.
  void offerPause();
  // Counts a native's own work against the slice and the budget.
  void charge(int64_t steps);
  // The same, but throws Halt if the budget is spent: for work that may take too long to wait for its end.
  void chargeOrHalt(int64_t steps);
  [[nodiscard]] std::vector<StackFrame> stackTrace() const;
  [[nodiscard]] int64_t currentMillis() const;
  int32_t identityHash(Object& object);

  // These return zeroed memory, and raise OutOfMemoryError or NegativeArraySizeException.
  Object* newObject(Class& type);
  Array* newArray(Class& arrayType, int32_t length);
  Array* newArray(ValueKind primitive, int32_t length);
  // The caller fills it in, and keeps String's rule about `wide`.
  String* allocateString(int32_t length, bool wide);
  // Malformed UTF-8 is replaced as Java's decoder does.
  String* newString(std::string_view utf8);
  String* newString(std::u16string_view text);
  String* newLatin1String(const uint8_t* characters, size_t length);
  // The same, and faster, for characters that lie in an array or a string.
  String* copyLatin1(const uint8_t* characters, int32_t length);

  // Does not initialize the class. The address lasts as long as the Vm.
  Slot& staticField(const Field& field);
  Object* classObject(Class& type);
  static Class& classOf(Object& classObject);

  // The Vm's one T, made by T(Vm&) on first use and destroyed with the Vm. Natives keep field offsets, methods and
  // their own state here; finding it costs an array lookup.
  template <class T>
  T& state() {
    void* state = states_[kStateIndex<T>];
    return state != nullptr ? *static_cast<T*>(state) : makeState<T>();
  }

  // The inner workings, for the natives of threads, reflection and Throwable.
  Machine& machine() { return *machine_; }

 private:
  static constexpr size_t kMostStates = 128;

  static size_t nextStateIndex() noexcept;
  void* keep(std::shared_ptr<void> state);
  template <class T>
  [[gnu::noinline, gnu::cold]] T& makeState() {
    states_[kStateIndex<T>] = keep(std::make_shared<T>(*this));
    return *static_cast<T*>(states_[kStateIndex<T>]);
  }

  String* decodeString(const uint8_t* bytes, size_t size);

  template <class T>
  static inline const size_t kStateIndex = nextStateIndex();

  std::unique_ptr<Machine> machine_;
  std::array<void*, kMostStates> states_{};         // By kStateIndex.
  std::vector<std::shared_ptr<void>> ownedStates_;  // Oldest first.
};

// Keeps an object alive. Must not outlive its Vm.
class Handle {
 public:
  Handle(Vm& vm, Object* object);
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle();

  [[nodiscard]] Object* get() const { return object_; }
  void reset(Object* object) { object_ = object; }

 private:
  friend class Machine;

  // A Vm's handles form a list.
  Object* object_;
  Handle* next_;
  Handle** link_;  // What points at this one.
};

}  // namespace shufflelab::java
