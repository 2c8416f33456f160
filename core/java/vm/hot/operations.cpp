// The instructions that need no frame but their own.

#include <array>
#include <bit>
#include <utility>

#include "core/java/vm/hot/translator.h"

namespace shufflelab::java {
namespace {

using enum ValueKind;

int stepsFrom(Op first, Op op) { return std::to_underlying(op) - std::to_underlying(first); }
Wasm after(Wasm first, int steps) { return static_cast<Wasm>(std::to_underlying(first) + steps); }

// In the order of AddInt to UshrInt.
constexpr std::array kIntOperations = {Wasm::I32Add,  Wasm::I32Sub,  Wasm::I32Mul, Wasm::I32DivS,
                                       Wasm::I32RemS, Wasm::I32And,  Wasm::I32Or,  Wasm::I32Xor,
                                       Wasm::I32Shl,  Wasm::I32ShrS, Wasm::I32ShrU};
constexpr int kIntToLongOpcode = std::to_underlying(Wasm::I64Add) - std::to_underlying(Wasm::I32Add);

struct Conversion {
  ValueKind from;
  Wasm opcode;
  ValueKind to;
};
// In the order of NegFloat to IntToShort.
constexpr Conversion kConversions[] = {
    {Float, Wasm::F32Neg, Float},          {Double, Wasm::F64Neg, Double},       {Int, Wasm::I64ExtendI32S, Long},
    {Int, Wasm::F32ConvertI32S, Float},    {Int, Wasm::F64ConvertI32S, Double},  {Long, Wasm::I32WrapI64, Int},
    {Long, Wasm::F32ConvertI64S, Float},   {Long, Wasm::F64ConvertI64S, Double}, {Float, Wasm::I32TruncSatF32S, Int},
    {Float, Wasm::I64TruncSatF32S, Long},  {Float, Wasm::F64PromoteF32, Double}, {Double, Wasm::I32TruncSatF64S, Int},
    {Double, Wasm::I64TruncSatF64S, Long}, {Double, Wasm::F32DemoteF64, Float},  {Int, Wasm::I32Extend8S, Int},
    {Int, Wasm::I32Extend16S, Int}};

// In the order of IfEqInt to IfGeIntK.
constexpr std::array kComparisons = {Wasm::I32Eq,  Wasm::I32Ne,  Wasm::I32LtS, Wasm::I32LeS, Wasm::I64Eq, Wasm::I64Ne,
                                     Wasm::I64LtS, Wasm::I64LeS, Wasm::F64Eq,  Wasm::F64Ne,  Wasm::F64Lt, Wasm::F64Le,
                                     Wasm::F64Lt,  Wasm::F64Le,  Wasm::I32Eq,  Wasm::I32Ne,  Wasm::I32Eq, Wasm::I32Ne,
                                     Wasm::I32LtS, Wasm::I32LeS, Wasm::I32GtS, Wasm::I32GeS};

struct ElementAccess {
  Wasm opcode;
  int32_t size;
};
// In the order of LoadByte to StoreRef.
constexpr ElementAccess kElementAccesses[] = {{Wasm::I64Load8S, 1},  {Wasm::I64Load16S, 2}, {Wasm::I64Load16U, 2},
                                              {Wasm::I64Load32U, 4}, {Wasm::I64Load, 8},    {Wasm::I64Load32U, 4},
                                              {Wasm::I64Store8, 1},  {Wasm::I64Store16, 2}, {Wasm::I64Store32, 4},
                                              {Wasm::I64Store, 8},   {Wasm::I64Store32, 4}};

constexpr uint32_t kClassOffset = 0;
constexpr uint32_t kLengthOffset = sizeof(Object);

int32_t testAndRemember(const Object* object, Class* type) {
  if (!object->type->isSubclassOf(*type)) return 0;
  type->lastSubclass = object->type;
  return 1;
}

template <class Member>
uint32_t offsetIn(const Class& any, Member Class::* member) {
  return reinterpret_cast<const std::byte*>(&(any.*member)) - reinterpret_cast<const std::byte*>(&any);
}

}  // namespace

void Translator::translateArithmetic() {
  const Instruction& instruction = *frame_->pc;
  const Op op = instruction.op;
  ValueKind kind = Int;
  if (op <= Op::UshrLong) {
    kind = op >= Op::AddLong ? Long : Int;
    const Wasm operation = kIntOperations[stepsFrom(kind == Long ? Op::AddLong : Op::AddInt, op)];
    if (operation == Wasm::I32DivS || operation == Wasm::I32RemS) {
      // Dividing by 0 throws, and dividing by -1 may trap.
      get(instruction.c, kind);
      kind == Long ? out_.i64(1).op(Wasm::I64Add).i64(1).op(Wasm::I64LeU)
                   : out_.i32(1).op(Wasm::I32Add).i32(1).op(Wasm::I32LeU);
      exitIf(HotStop::Unusual);
    }
    get(instruction.b, kind);
    get(instruction.c, kind).op(after(operation, kind == Long ? kIntToLongOpcode : 0));
  } else if (op <= Op::RemDouble) {
    kind = op >= Op::AddDouble ? Double : Float;
    get(instruction.b, kind);
    get(instruction.c, kind)
        .op(kind == Double ? after(Wasm::F64Add, stepsFrom(Op::AddDouble, op))
                           : after(Wasm::F32Add, stepsFrom(Op::AddFloat, op)));
  } else if (op <= Op::UshrIntK) {
    get(instruction.b).i32(instruction.immediate.k).op(kIntOperations[stepsFrom(Op::AddIntK, op)]);
  } else if (op <= Op::NegLong) {
    kind = Long;
    out_.i64(0);
    get(instruction.b, Long).op(Wasm::I64Sub);
  } else if (op == Op::IntToChar) {
    get(instruction.b).i32(0xFFFF).op(Wasm::I32And);
  } else {
    const Conversion& conversion = kConversions[stepsFrom(Op::NegFloat, op)];
    get(instruction.b, conversion.from).op(conversion.opcode);
    kind = conversion.to;
  }
  setResult(kind);
}

void Translator::translateCondition() {
  const Instruction& instruction = *frame_->pc;
  const Op op = instruction.op;
  const ValueKind kind = op < Op::IfEqLong || op >= Op::IfEqRef ? Int : op < Op::IfEqDouble ? Long : Double;
  get(instruction.a, kind);
  if (op < Op::IfNull) {
    (op >= Op::IfEqIntK ? out_.i32(instruction.immediate.k) : get(instruction.b, kind))
        .op(kComparisons[stepsFrom(Op::IfEqInt, op)]);
  }
  if (op == Op::IfNull || op == Op::IfNotLtDouble || op == Op::IfNotLeDouble) out_.op(Wasm::I32Eqz);
}

void Translator::requireObject(Register offset) {
  const bool isThis = offset == 0 && (frame_->method.modifiers & kStatic) == 0;
  if (isThis || !frame_->notNull.insert(offset).second) return;
  get(offset).op(Wasm::I32Eqz);
  exitIf(HotStop::Unusual);
}

// Its address, less that of element 0 from the array's.
void Translator::pushElement(int32_t size) {
  const Instruction& instruction = *frame_->pc;
  requireObject(instruction.b);
  get(instruction.c);
  get(instruction.b).memory(Wasm::I32Load, kLengthOffset).op(Wasm::I32GeU);
  exitIf(HotStop::Unusual);
  get(instruction.b);
  get(instruction.c).i32(std::countr_zero(static_cast<uint32_t>(size))).op(Wasm::I32Shl).op(Wasm::I32Add);
}

void Translator::pushStatics(int32_t classId) {
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.readyStaticsCount).i32(classId).op(Wasm::I32LeU);
  exitIf(HotStop::Unusual);
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.readyStatics);
  out_.memory(Wasm::I32Load, classId * sizeof(Slot*)).tee(scratch_).op(Wasm::I32Eqz);
  exitIf(HotStop::Unusual);
  out_.get(scratch_);
}

void Translator::translateAccess(const Instruction& instruction) {
  const auto access = [&](Wasm opcode, uint32_t offset) {
    const bool stores = opcode >= Wasm::I32Store;
    if (stores) get(instruction.a, Long);
    out_.memory(opcode, offset);
    if (!stores) setResult();
  };
  const auto accessObject = [&](Wasm opcode, uint32_t offset) {
    requireObject(instruction.b);
    get(instruction.b);
    access(opcode, offset);
  };
  const int32_t k = instruction.immediate.k;
  switch (instruction.op) {
    case Op::CheckNull: return requireObject(instruction.a);
    case Op::ArrayLength: return accessObject(Wasm::I64Load32U, kLengthOffset);
    case Op::GetField32: return accessObject(Wasm::I64Load32U, k);
    case Op::GetField64: return accessObject(Wasm::I64Load, k);
    case Op::PutField32: return accessObject(Wasm::I64Store32, k);
    case Op::PutField64: return accessObject(Wasm::I64Store, k);
    case Op::Initialize:
      pushStatics(static_cast<int32_t>(instruction.type->id));
      out_.op(Wasm::Drop);
      return;
    case Op::GetStatic:
    case Op::PutStatic:
      pushStatics(k);
      return access(instruction.op == Op::GetStatic ? Wasm::I64Load : Wasm::I64Store,
                    instruction.immediate.jump * sizeof(Slot));
    default: break;
  }
  const ElementAccess& element = kElementAccesses[stepsFrom(Op::LoadByte, instruction.op)];
  pushElement(element.size);
  if (instruction.op == Op::StoreRef) {
    get(instruction.a).open(Wasm::If);
    get(instruction.b)
        .memory(Wasm::I32Load, kClassOffset)
        .memory(Wasm::I32Load, offsetIn(*frame_->method.owner, &Class::component));
    testInstance(instruction.a);
    out_.op(Wasm::I32Eqz);
    exitIf(HotStop::Unusual);
    out_.close();
  }
  access(element.opcode, sizeof(Array));
}

// Replaces the Class on the stack with whether the object, which is not null, is one of it.
void Translator::testInstance(Register object) {
  out_.tee(scratch_).memory(Wasm::I32Load, offsetIn(*frame_->method.owner, &Class::lastSubclass));
  get(object).memory(Wasm::I32Load, kClassOffset).op(Wasm::I32Eq).open(Wasm::If, Type::I32);
  out_.i32(1).op(Wasm::Else);
  get(object).get(scratch_).call(&testAndRemember).close();
}

void Translator::translateTypeTest() {
  const Instruction& instruction = *frame_->pc;
  const bool isCast = instruction.op == Op::CheckCast;
  const Register object = isCast ? instruction.a : instruction.b;
  const Class& type = *instruction.type;
  get(object).open(Wasm::If, Type::I32);
  out_.pointer(&type);
  if ((type.modifiers & kFinal) != 0 && type.component == nullptr) {
    get(object).memory(Wasm::I32Load, kClassOffset).op(Wasm::I32Eq);
  } else {
    testInstance(object);
  }
  out_.op(Wasm::Else).i32(isCast ? 1 : 0).close();
  if (!isCast) return setResult(Int);
  out_.op(Wasm::I32Eqz);
  exitIf(HotStop::Unusual);
}

// As Heap::tryAllocate.
void Translator::translateNew() {
  const Class& type = *frame_->pc->type;
  const auto size = static_cast<int32_t>(type.instanceSize);
  out_.get(kMachine).memory(Wasm::I32Load, runtime_.heapRunEnd);
  out_.get(kMachine)
      .memory(Wasm::I32Load, runtime_.heapCursor)
      .tee(scratch_)
      .op(Wasm::I32Sub)
      .i32(size)
      .op(Wasm::I32LtU);
  out_.open(Wasm::If);
  runInMachine();
  out_.op(Wasm::Else);
  out_.get(kMachine).get(scratch_).i32(size).op(Wasm::I32Add).memory(Wasm::I32Store, runtime_.heapCursor);
  out_.get(scratch_).pointer(&type).memory(Wasm::I32Store, kClassOffset).get(scratch_);
  setResult(Int);
  out_.close();
  frame_->notNull.insert(frame_->pc->a);
}

}  // namespace shufflelab::java
