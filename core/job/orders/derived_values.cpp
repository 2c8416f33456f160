#include "core/job/orders/derived_values.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/job/orders/symbolic_machine.h"

namespace shufflelab::job {
namespace {

using java::Op;
using java::Register;
using java::ValueKind;
using enum ValueKind;

constexpr size_t kMostValues = 200;
// The parameters of KeyParts.derive.
enum Parameter : Register { kBytes, kStart, kLength, kInput, kOutput, kParameters };

ValueKind resultOf(Op op) {
  // In the order of NegInt to DoubleToFloat.
  constexpr std::array kOfUnary = {Int,   Long,   Float, Double, Long,   Float, Double, Int,
                                   Float, Double, Int,   Long,   Double, Int,   Long,   Float};
  if (op >= Op::NegInt && op <= Op::DoubleToFloat)
    return kOfUnary[std::to_underlying(op) - std::to_underlying(Op::NegInt)];
  if (op >= Op::AddLong && op <= Op::UshrLong) return Long;
  if (op >= Op::AddFloat && op <= Op::RemFloat) return Float;
  if (op >= Op::AddDouble && op <= Op::RemDouble) return Double;
  return op == Op::LoadRef ? Reference : Int;
}

void emitCall(java::Code& code, Op op, Register result, java::Method& method, std::vector<Register> arguments) {
  if (op == Op::CallStatic) code.instructions.push_back({.op = Op::Initialize, .type = method.owner});
  code.instructions.push_back({.op = op, .a = result, .call = &code.calls.emplace_back(&method, std::move(arguments))});
}

}  // namespace

DerivedValues::DerivedValues(java::Image& image)
    : image_(image), text_(image.classNamed("org.apache.hadoop.io.Text")) {}

size_t DerivedValues::add(Value value) {
  const size_t number = std::ranges::find(values_, value) - values_.begin();
  require(number < kMostValues);
  if (number == values_.size()) values_.push_back(std::move(value));
  return number;
}

size_t DerivedValues::addField(FieldFormat format) {
  java::Class* type = format == FieldFormat::Text  ? &text_
                      : format == FieldFormat::Utf ? &image_.stringClass()
                                                   : nullptr;
  fields_.push_back(format);
  return add({.source = Source::Field,
              .detail = std::ssize(values_),
              .kind = type != nullptr ? Reference : Int,
              .type = type});
}

size_t DerivedValues::addRaw(size_t part) {
  return add({.source = Source::Raw,
              .detail = static_cast<int64_t>(part),
              .kind = part == kBytes ? Reference : Int,
              .type = part == kBytes ? &image_.arrayOf(Byte) : nullptr});
}

size_t DerivedValues::addConstant(java::Slot bits, ValueKind kind) { return add({.detail = bits.l, .kind = kind}); }

size_t DerivedValues::addCalculation(const java::Instruction& instruction, std::vector<size_t> operands) {
  const Op op = instruction.op;
  const bool hasConstant = op >= Op::AddIntK && op <= Op::UshrIntK;
  java::Class* type = op == Op::LoadRef ? typeOf(operands[0])->component : nullptr;
  return add({.op = op,
              .detail = hasConstant ? instruction.value.l : 0,
              .operands = std::move(operands),
              .kind = resultOf(op),
              .type = type});
}

size_t DerivedValues::addCall(java::Method& method, std::vector<size_t> arguments) {
  return add({.op = (method.modifiers & java::kStatic) != 0 ? Op::CallStatic : Op::CallDirect,
              .method = &method,
              .operands = std::move(arguments),
              .kind = method.result,
              .type = method.result == Reference ? &image_.linker().resultTypeOf(method) : nullptr});
}

std::optional<FieldFormat> DerivedValues::formatOf(size_t value) const {
  if (value < fields_.size()) return fields_[value];
  switch (values_[value].kind) {
    case Long: return FieldFormat::Long;
    case Float: return FieldFormat::Float;
    case Double: return FieldFormat::Double;
    case Reference: break;
    default: return FieldFormat::Int;
  }
  if (typeOf(value) == &text_) return FieldFormat::Text;
  return typeOf(value) == &image_.stringClass() ? std::optional(FieldFormat::Utf) : std::nullopt;
}

java::Method& DerivedValues::accessOf(std::string_view verb, FieldFormat format) const {
  const std::string name = std::string(verb).append(kFormatNames.at(std::to_underlying(format)));
  if (format == FieldFormat::Text) return image_.method(kKeyParts, name);
  return image_.method(verb == "read" ? "java.io.DataInput" : "java.io.DataOutput", name);
}

std::shared_ptr<java::Method> DerivedValues::methodWriting(std::span<const size_t> wanted) const {
  auto code = std::make_unique<java::Code>();
  code->otherRegisters = kParameters;
  const auto access = [&](std::string_view verb, FieldFormat format, Register result, std::vector<Register> arguments) {
    emitCall(*code, format == FieldFormat::Text ? Op::CallStatic : Op::CallVirtual, result, accessOf(verb, format),
             std::move(arguments));
  };
  std::vector<Register> registers;
  for (const Value& value : values_) {
    if (value.source == Source::Raw) {
      registers.push_back(static_cast<Register>(value.detail));
      continue;
    }
    std::vector<Register> operands;
    operands.reserve(value.operands.size());
    for (const size_t operand : value.operands) operands.push_back(registers[operand]);
    const Register result =
        registers.emplace_back(value.kind == Reference ? -++code->referenceRegisters : code->otherRegisters++);
    if (value.source == Source::Field) {
      access("read", fields_[value.detail], result, {kInput});
    } else if (value.method != nullptr) {
      emitCall(*code, value.op, result, *value.method, std::move(operands));
    } else {
      operands.resize(2);
      code->instructions.push_back(
          {.op = value.op, .a = result, .b = operands[0], .c = operands[1], .value = {.l = value.detail}});
    }
  }
  for (const size_t value : wanted) access("write", formatOf(value).value(), 0, {kOutput, registers[value]});
  code->instructions.push_back({.op = Op::ReturnVoid});
  code->sourceOffsets.resize(code->instructions.size());

  const java::Method& model = image_.method(kKeyParts, "derive");
  return std::make_shared<java::Method>(model.owner, model.name, model.signature, model.modifiers, model.parameters,
                                        model.result, model.symbol, std::move(code));
}

}  // namespace shufflelab::job
