#include "core/java/compiler/check/constants.h"

#include <cmath>
#include <string>

#include "core/java/common/number_text.h"
#include "core/java/vm/arithmetic.h"

namespace shufflelab::java {
namespace {

using Op = ast::BinaryOp;

bool isReal(ValueKind kind) { return kind == ValueKind::Float || kind == ValueKind::Double; }

template <class T>
std::optional<bool> compare(Op op, const T& a, const T& b) {
  switch (op) {
    case Op::Equal: return a == b;
    case Op::NotEqual: return a != b;
    case Op::Less: return a < b;
    case Op::LessEqual: return a <= b;
    case Op::Greater: return a > b;
    case Op::GreaterEqual: return a >= b;
    default: return std::nullopt;
  }
}

double foldReal(Op op, double a, double b) {
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    default: return std::fmod(a, b);
  }
}

int64_t foldInteger(Op op, bool isLong, int64_t a, int64_t b) {
  const int64_t distance = b & (isLong ? 63 : 31);
  const uint64_t bits = isLong ? static_cast<uint64_t>(a) : static_cast<uint32_t>(a);
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return b == -1 ? -a : a / b;
    case Op::Remainder: return b == -1 ? 0 : a % b;
    case Op::And:
    case Op::LogicalAnd: return a & b;
    case Op::Or:
    case Op::LogicalOr: return a | b;
    case Op::Xor: return a ^ b;
    case Op::ShiftLeft: return static_cast<int64_t>(bits << distance);
    case Op::ShiftRight: return a >> distance;
    default: return static_cast<int64_t>(bits >> distance);
  }
}

}  // namespace

std::optional<Constant> fold(Op op, ValueKind kind, const Constant& left, const Constant& right) {
  const std::optional<bool> verdict = kind == ValueKind::Reference ? compare(op, left.text, right.text)
                                      : isReal(kind)               ? compare(op, left.real, right.real)
                                                                   : compare(op, left.integer, right.integer);
  if (verdict) return Constant{.integer = *verdict ? 1 : 0};
  if (isReal(kind)) return convertConstant({.real = foldReal(op, left.real, right.real)}, ValueKind::Double, kind);
  if ((op == Op::Divide || op == Op::Remainder) && right.integer == 0) return std::nullopt;
  return convertConstant({.integer = foldInteger(op, kind == ValueKind::Long, left.integer, right.integer)},
                         ValueKind::Long, kind);
}

Constant convertConstant(const Constant& value, ValueKind from, ValueKind to) {
  if (to == ValueKind::Double) return {.real = isReal(from) ? value.real : static_cast<double>(value.integer)};
  if (to == ValueKind::Float)
    return {.real = isReal(from) ? static_cast<float>(value.real) : static_cast<float>(value.integer)};
  int64_t integer = value.integer;
  if (isReal(from)) integer = to == ValueKind::Long ? saturate<int64_t>(value.real) : saturate<int32_t>(value.real);
  switch (to) {
    case ValueKind::Byte: return {.integer = static_cast<int8_t>(integer)};
    case ValueKind::Short: return {.integer = static_cast<int16_t>(integer)};
    case ValueKind::Char: return {.integer = static_cast<uint16_t>(integer)};
    case ValueKind::Int: return {.integer = static_cast<int32_t>(integer)};
    default: return {.integer = integer};
  }
}

std::u16string textOf(const Constant& value, ValueKind kind) {
  if (kind == ValueKind::Reference) return value.text;
  if (kind == ValueKind::Boolean) return value.integer != 0 ? u"true" : u"false";
  if (kind == ValueKind::Char) return std::u16string(1, static_cast<char16_t>(value.integer));
  const NumberText number = kind == ValueKind::Double  ? NumberText(value.real)
                            : kind == ValueKind::Float ? NumberText(static_cast<float>(value.real))
                                                       : NumberText(value.integer);
  return {number.view().begin(), number.view().end()};
}

}  // namespace shufflelab::java
