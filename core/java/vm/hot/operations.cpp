// Arithmetic, conversions and comparisons.

#include <array>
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
      exitIf();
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

}  // namespace shufflelab::java
