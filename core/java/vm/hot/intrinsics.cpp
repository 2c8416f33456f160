// Natives so short that a call would cost more than their work.

#include <cstddef>
#include <string_view>

#include "core/java/vm/hot/translator.h"

namespace shufflelab::java {
namespace {

using enum ValueKind;

// Without an opcode, it gives its argument's bits.
struct Operation {
  std::string_view className;
  std::string_view signature;
  ValueKind kind;
  std::optional<Wasm> opcode;
};
constexpr Operation kOperations[] = {
    {"java.lang.Math", "sqrt(double)", Double, Wasm::F64Sqrt},
    {"java.lang.Math", "abs(double)", Double, Wasm::F64Abs},
    {"java.lang.Math", "floor(double)", Double, Wasm::F64Floor},
    {"java.lang.Math", "ceil(double)", Double, Wasm::F64Ceil},
    {"java.lang.Double", "doubleToRawLongBits(double)", Long},
    {"java.lang.Double", "longBitsToDouble(long)", Long},
    {"java.lang.Float", "floatToRawIntBits(float)", Int},
    {"java.lang.Float", "intBitsToFloat(int)", Int},
};

}  // namespace

bool Translator::replaceNative(const Method& target) {
  if (target.owner->shape == Class::Shape::String) return readString(target);
  const Register first = frame_->pc->c;
  if (target.name == "getClass" && target.owner->superclass == nullptr) {
    const Class* type = valueOf(first).type;
    if (type == nullptr) get(first).memory(Wasm::I32Load, 0).memory(Wasm::I32Load, offsetIn(&Class::id)).set(scratch_);
    setToClassObject(type);
    return true;
  }
  for (const auto& [className, signature, kind, opcode] : kOperations) {
    if (target.signature != signature || target.owner->name != className) continue;
    get(first, kind);
    if (opcode) out_.op(*opcode);
    setResult(kind);
    return true;
  }
  return false;
}

bool Translator::readString(const Method& target) {
  constexpr uint32_t kLength = sizeof(Object);
  constexpr uint32_t kWide = kLength + sizeof(String::length) + sizeof(String::hash);
  const Register string = frame_->pc->c;
  if (target.name == "length") {
    get(string).memory(Wasm::I32Load, kLength);
  } else if (target.name == "isEmpty") {
    get(string).memory(Wasm::I32Load, kLength).op(Wasm::I32Eqz);
  } else if (target.name == "charAt") {
    const Register index = frame_->pc->call->arguments[1];
    get(index);
    get(string).memory(Wasm::I32Load, kLength).op(Wasm::I32GeU);
    exitIf();
    get(string).memory(Wasm::I32Load8U, kWide).open(Wasm::If, Type::I32);
    get(string);
    get(index).i32(1).op(Wasm::I32Shl).op(Wasm::I32Add).memory(Wasm::I32Load16U, sizeof(String)).op(Wasm::Else);
    get(string);
    get(index).op(Wasm::I32Add).memory(Wasm::I32Load8U, sizeof(String)).close();
  } else {
    return false;
  }
  setResult(Int);
  return true;
}

}  // namespace shufflelab::java
