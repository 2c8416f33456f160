// Fields, elements, types and allocation. Memory starts with zeros, so null has no class and no elements.

#include <bit>
#include <cstddef>
#include <utility>

#include "core/java/vm/call_stack.h"
#include "core/java/vm/class_states.h"
#include "core/java/vm/hot/translator.h"

namespace shufflelab::java {
namespace {

using enum ValueKind;

struct Access {
  Wasm opcode;
  int32_t size;

  [[nodiscard]] ValueKind kind() const { return size == sizeof(int64_t) ? Long : Int; }
};
constexpr Access kLoad32 = {Wasm::I32Load, 4};
constexpr Access kLoad64 = {Wasm::I64Load, 8};
constexpr Access kStore32 = {Wasm::I32Store, 4};
constexpr Access kStore64 = {Wasm::I64Store, 8};
// In the order of LoadByte to StoreRef.
constexpr Access kElementAccesses[] = {{Wasm::I32Load8S, 1},
                                       {Wasm::I32Load16S, 2},
                                       {Wasm::I32Load16U, 2},
                                       kLoad32,
                                       kLoad64,
                                       kLoad32,
                                       {Wasm::I32Store8, 1},
                                       {Wasm::I32Store16, 2},
                                       kStore32,
                                       kStore64,
                                       kStore32};

constexpr uint32_t kClassOffset = 0;
constexpr uint32_t kLengthOffset = sizeof(Object);
// The interpreter makes a longer array, whose size might overflow.
constexpr int32_t kLongestNewArray = 1 << 20;

bool hasNoSubclasses(const Class& type) {
  return type.component != nullptr ? hasNoSubclasses(*type.component) : (type.modifiers & kFinal) != 0;
}

int32_t isInstance(const Object* object, const Class* type) { return object->type->isSubclassOf(*type) ? 1 : 0; }

}  // namespace

void Translator::learnNotNull(Register offset) {
  known_.learn(indexOf(offset), [](Knowledge::Value& value) { value.isNotNull = true; });
}

void Translator::requireObject(Register offset) {
  const bool isThis = offset == 0 && (frame_->place.method->modifiers & kStatic) == 0;
  if (!isThis && !valueOf(offset).isNotNull) {
    get(offset).op(Wasm::I32Eqz);
    exitIf();
  }
  learnNotNull(offset);
}

// Its address, less that of element 0 from the array's.
void Translator::pushElement(int32_t size) {
  const Instruction& instruction = *frame_->pc;
  get(instruction.c);
  get(instruction.b).memory(Wasm::I32Load, kLengthOffset).op(Wasm::I32GeU);
  exitIf();
  learnNotNull(instruction.b);
  get(instruction.b);
  get(instruction.c).i32(std::countr_zero(static_cast<uint32_t>(size))).op(Wasm::I32Shl).op(Wasm::I32Add);
}

// A part of ClassStates::Ready, which must be there. Without an id, that is in scratch_.
void Translator::pushReady(std::optional<uint32_t> classId, uint32_t part) {
  const auto pushId = [&] { classId ? out_.i32(static_cast<int32_t>(*classId)) : out_.get(scratch_); };
  pushId();
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.readyClassCount).op(Wasm::I32GeU);
  exitIf();
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.readyClasses);
  pushId();
  out_.i32(sizeof(ClassStates::Ready)).op(Wasm::I32Mul).op(Wasm::I32Add);
  out_.memory(Wasm::I32Load, part).tee(scratch_).op(Wasm::I32Eqz);
  exitIf();
  out_.get(scratch_);
}

// Without a type, its id is in scratch_.
void Translator::setToClassObject(const Class* type) {
  pushReady(type != nullptr ? std::optional(type->id) : std::nullopt, offsetof(ClassStates::Ready, classObject));
  setResult(Int).isNotNull = true;
}

void Translator::translateAccess(const Instruction& instruction) {
  const auto access = [&](Access how, uint32_t offset) {
    const bool stores = how.opcode >= Wasm::I32Store;
    if (stores) get(instruction.a, how.kind());
    out_.memory(how.opcode, offset);
    if (!stores) setResult(how.kind());
  };
  const auto accessObject = [&](Access how, uint32_t offset) {
    requireObject(instruction.b);
    get(instruction.b);
    access(how, offset);
  };
  const int32_t k = instruction.immediate.k;
  constexpr uint32_t kStatics = offsetof(ClassStates::Ready, statics);
  switch (instruction.op) {
    case Op::CheckNull: return requireObject(instruction.a);
    case Op::ArrayLength: return accessObject(kLoad32, kLengthOffset);
    case Op::GetField32: return accessObject(kLoad32, k);
    case Op::GetField64: return accessObject(kLoad64, k);
    case Op::PutField32: return accessObject(kStore32, k);
    case Op::PutField64: return accessObject(kStore64, k);
    case Op::Initialize:
      pushReady(instruction.type->id, kStatics);
      out_.op(Wasm::Drop);
      return;
    case Op::GetStatic:
    case Op::PutStatic:
      pushReady(k, kStatics);
      return access(instruction.op == Op::GetStatic ? kLoad64 : kStore64, instruction.immediate.jump * sizeof(Slot));
    default: break;
  }
  const Access element = kElementAccesses[std::to_underlying(instruction.op) - std::to_underlying(Op::LoadByte)];
  pushElement(element.size);
  if (instruction.op == Op::StoreRef) {
    get(instruction.a).open(Wasm::If);
    get(instruction.b).memory(Wasm::I32Load, kClassOffset).memory(Wasm::I32Load, offsetIn(&Class::component));
    out_.memory(Wasm::I32Load, offsetIn(&Class::id)).set(otherScratch_);
    testSupertype(instruction.a, nullptr);
    out_.op(Wasm::I32Eqz);
    exitIf();
    out_.close();
  }
  access(element, sizeof(Array));
}

// Whether the class of the object, which is not null, declares this supertype. Without one, its id is in otherScratch_.
void Translator::testSupertype(Register object, const Class* type) {
  const auto pushId = [&] { type != nullptr ? out_.i32(static_cast<int32_t>(type->id)) : out_.get(otherScratch_); };
  get(object).memory(Wasm::I32Load, kClassOffset).tee(scratch_).memory(Wasm::I32Load, offsetIn(&Class::id));
  pushId();
  out_.op(Wasm::I32GeU).open(Wasm::If, Type::I32);
  out_.get(scratch_).memory(Wasm::I32Load, offsetIn(&Class::supertypes));
  pushId();
  out_.op(Wasm::I32Add).memory(Wasm::I32Load8U, 0).op(Wasm::Else).i32(0).close();
}

void Translator::translateTypeTest() {
  const Instruction& instruction = *frame_->pc;
  const bool isCast = instruction.op == Op::CheckCast;
  const Register object = isCast ? instruction.a : instruction.b;
  const Class& type = *instruction.type;
  const Knowledge::Value value = valueOf(object);
  const Class* known = value.type != nullptr ? value.type : value.bound;
  if (known != nullptr && known->isSubclassOf(type)) {
    if (isCast) return;
    get(object).i32(0).op(Wasm::I32Ne);
    return void(setResult(Int));
  }

  // Most objects are of just the class that is asked for.
  const bool isFinal = hasNoSubclasses(type);
  get(object).memory(Wasm::I32Load, kClassOffset).pointer(&type).op(Wasm::I32Eq);
  if (isCast || !isFinal) {
    out_.open(Wasm::If, Type::I32);
    out_.i32(1).op(Wasm::Else);
    get(object).open(Wasm::If, Type::I32);
    if (isFinal) {
      out_.i32(0);
    } else if (type.component != nullptr) {
      get(object).pointer(&type).call(&isInstance);
    } else {
      testSupertype(object, &type);
    }
    out_.op(Wasm::Else).i32(isCast ? 1 : 0).close();
    out_.close();
  }
  if (!isCast) return void(setResult(Int));
  out_.op(Wasm::I32Eqz);
  exitIf();
  known_.learn(indexOf(object), [&](Knowledge::Value& cast) { (isFinal ? cast.type : cast.bound) = &type; });
}

// As Heap::tryAllocate, into scratch_. Takes the size from the stack.
void Translator::allocate(const Class& type) {
  out_.tee(otherScratch_).get(kMachine).memory(Wasm::I32Load, runtime_.heapRunEnd);
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.heapCursor).tee(scratch_).op(Wasm::I32Sub).op(Wasm::I32GtU);
  exitIf();
  out_.get(kMachine).get(scratch_).get(otherScratch_).op(Wasm::I32Add).memory(Wasm::I32Store, runtime_.heapCursor);
  out_.get(scratch_).pointer(&type).memory(Wasm::I32Store, kClassOffset);
}

void Translator::translateNew() {
  const Instruction& instruction = *frame_->pc;
  const Class& type = *instruction.type;
  if (instruction.op == Op::New) {
    out_.i32(static_cast<int32_t>(type.instanceSize));
    allocate(type);
  } else {
    get(instruction.b).i32(kLongestNewArray).op(Wasm::I32GtU);
    exitIf();
    get(instruction.b).i32(type.elementSize).op(Wasm::I32Mul);
    out_.i32(sizeof(Array) + kSlotSize - 1).op(Wasm::I32Add).i32(-kSlotSize).op(Wasm::I32And);
    allocate(type);
    out_.get(scratch_);
    get(instruction.b).memory(Wasm::I32Store, kLengthOffset);
  }
  out_.get(scratch_);
  Knowledge::Value& made = setResult(Int);
  made.isNotNull = true;
  made.type = &type;
}

}  // namespace shufflelab::java
