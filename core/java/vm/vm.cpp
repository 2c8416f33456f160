#include "core/java/vm/vm.h"

#include <cstdlib>

#include "core/bytes/blocks.h"
#include "core/java/common/utf.h"
#include "core/java/vm/machine.h"
#include "core/java/vm/throwables.h"

namespace shufflelab::java {

Vm::Vm(Image& image, Environment& environment, const VmOptions& options)
    : machine_(std::make_unique<Machine>(*this, image, environment, options)) {}

// A state may use those that its constructor asked for, and may hold Handles.
Vm::~Vm() {
  while (!ownedStates_.empty()) ownedStates_.pop_back();
}

size_t Vm::nextStateIndex() noexcept {
  static size_t count = 0;
  if (count == kMostStates) std::abort();
  return count++;
}

void* Vm::keep(std::shared_ptr<void> state) { return ownedStates_.emplace_back(std::move(state)).get(); }

Image& Vm::image() { return machine_->image(); }
Environment& Vm::environment() { return machine_->environment(); }

void Vm::start(Method& method, std::initializer_list<Slot> arguments) { machine_->start(method, arguments); }
Outcome Vm::run(int64_t steps) { return machine_->run(steps); }
Slot Vm::call(Method& method, std::initializer_list<Slot> arguments) { return machine_->call(method, arguments); }

Slot Vm::callVirtual(Method& declared, std::initializer_list<Slot> arguments) {
  return machine_->call(machine_->resolve(arguments.begin()->ref, declared), arguments);
}

void Vm::initialize(Class& type) { machine_->classes().initialize(type); }

void Vm::raise(std::string_view className, std::string_view message) {
  throw JavaThrow{state<Throwables>().make(className, newString(message))};
}

void Vm::raise(std::string_view className) { throw JavaThrow{state<Throwables>().make(className, nullptr)}; }

void Vm::raise(const char* className, const char* message) {
  if (message == nullptr) raise(std::string_view(className));
  raise(std::string_view(className), message);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it ends this Vm's run.
void Vm::exit(int32_t status) { throw Halt{{.kind = Outcome::Kind::Exited, .value = Slot::of(status)}}; }

void Vm::suspend() { machine_->suspend(); }
void Vm::refillBudget() { machine_->refillBudget(); }
void Vm::offerPause() { machine_->meter().ring(); }
void Vm::charge(int64_t steps) { machine_->meter().charge(steps); }

void Vm::chargeOrHalt(int64_t steps) {
  if (machine_->meter().spend(steps)) machine_->checkBudget();
}

std::vector<StackFrame> Vm::stackTrace() const { return machine_->stackTrace(); }

int64_t Vm::currentMillis() const {
  constexpr int64_t kNanosPerMilli = 1'000'000;
  return machine_->options().startMillis + machine_->elapsedNanos() / kNanosPerMilli;
}

int32_t Vm::identityHash(Object& object) { return machine_->identityHash(object); }

Object* Vm::newObject(Class& type) { return machine_->allocate(type, type.instanceSize); }

Array* Vm::newArray(Class& arrayType, int32_t length) {
  if (length < 0) machine_->raiseNegativeSize(length);
  auto* array = static_cast<Array*>(machine_->allocate(arrayType, arraySize(arrayType, length)));
  array->length = length;
  return array;
}

Array* Vm::newArray(ValueKind primitive, int32_t length) { return newArray(image().arrayOf(primitive), length); }

String* Vm::allocateString(int32_t length, bool wide) {
  if (length < 0) machine_->raiseNegativeSize(length);
  auto* string = static_cast<String*>(machine_->allocate(image().stringClass(), stringSize(length, wide)));
  string->length = length;
  string->wide = wide;
  return string;
}

String* Vm::newLatin1String(const uint8_t* characters, size_t length) {
  String* string = allocateString(static_cast<int32_t>(length), false);
  copyBytes({characters, length}, string->latin1().data());
  return string;
}

// One block that ends with the characters moves any short string, and what it spills on the header is then overwritten.
[[gnu::always_inline]] String* Vm::copyLatin1(const uint8_t* characters, int32_t length) {
  if (length > kBlockSize) return newLatin1String(characters, length);
  Class& type = image().stringClass();
  auto* string = static_cast<String*>(machine_->allocate(type, stringSize(length, false)));
  const Object start = *string;
  std::memcpy(reinterpret_cast<uint8_t*>(string + 1) + length - kBlockSize, characters + length - kBlockSize,
              kBlockSize);
  *string = {start, length, 0, false};
  return string;
}

String* Vm::newString(std::string_view utf8) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(utf8.data());
  return shufflelab::isAscii({bytes, utf8.size()}) ? newLatin1String(bytes, utf8.size())
                                                   : decodeString(bytes, utf8.size());
}

[[gnu::noinline]] String* Vm::decodeString(const uint8_t* bytes, size_t size) {
  const std::string_view utf8(reinterpret_cast<const char*>(bytes), size);
  if (const auto& listener = machine_->decodingListener()) listener(utf8);
  return newString(toUtf16(utf8));
}

String* Vm::newString(std::u16string_view text) {
  String* string = allocateString(static_cast<int32_t>(text.size()), needsWideString(text));
  fillString(*string, text);
  return string;
}

Slot& Vm::staticField(const Field& field) { return machine_->classes().statics(*field.owner)[field.offset]; }
Object* Vm::classObject(Class& type) { return machine_->classes().classObject(type); }
Class& Vm::classOf(Object& classObject) { return ClassStates::classOf(classObject); }

Handle::Handle(Vm& vm, Object* object)
    : object_(object), next_(vm.machine().firstHandle()), link_(&vm.machine().firstHandle()) {
  *link_ = this;
  if (next_ != nullptr) next_->link_ = &next_;
}

Handle::~Handle() {
  *link_ = next_;
  if (next_ != nullptr) next_->link_ = link_;
}

}  // namespace shufflelab::java
