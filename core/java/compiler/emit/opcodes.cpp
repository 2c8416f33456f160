#include "core/java/compiler/emit/opcodes.h"

namespace shufflelab::java {
namespace {

using Binary = ast::BinaryOp;

// Each family of instructions lists its members in the order of ast::BinaryOp, or of int, long, float and double.
Op offset(Op first, int steps) { return static_cast<Op>(static_cast<int>(first) + steps); }

int widthRank(ValueKind kind) {
  return kind <= ValueKind::Int ? 0 : static_cast<int>(kind) - static_cast<int>(ValueKind::Int);
}

bool isWide(ValueKind kind) { return kind == ValueKind::Long || kind == ValueKind::Double; }

Binary opposite(Binary op) {
  switch (op) {
    case Binary::Equal: return Binary::NotEqual;
    case Binary::NotEqual: return Binary::Equal;
    case Binary::Less: return Binary::GreaterEqual;
    case Binary::LessEqual: return Binary::Greater;
    case Binary::Greater: return Binary::LessEqual;
    default: return Binary::Less;
  }
}

int comparisonRank(Binary op) { return static_cast<int>(op) - static_cast<int>(Binary::Equal); }

}  // namespace

Op arithmeticOp(Binary op, ValueKind kind) {
  const Op first = kind == ValueKind::Double  ? Op::AddDouble
                   : kind == ValueKind::Float ? Op::AddFloat
                   : kind == ValueKind::Long  ? Op::AddLong
                                              : Op::AddInt;
  return offset(first, static_cast<int>(op));
}

std::optional<Op> immediateOp(Binary op, int32_t constant) {
  if ((op == Binary::Divide || op == Binary::Remainder) && constant <= 0) return std::nullopt;
  return offset(Op::AddIntK, static_cast<int>(op));
}

Op negateOp(ValueKind kind) { return offset(Op::NegInt, widthRank(kind)); }

std::vector<Op> conversionOps(ValueKind from, ValueKind to) {
  std::vector<Op> ops;
  const int source = widthRank(from);
  const int target = widthRank(to);
  if (source != target) ops.push_back(offset(Op::IntToLong, (source * 3) + target - (target > source ? 1 : 0)));
  if (to == ValueKind::Byte) ops.push_back(Op::IntToByte);
  if (to == ValueKind::Short && from != ValueKind::Byte) ops.push_back(Op::IntToShort);
  if (to == ValueKind::Char) ops.push_back(Op::IntToChar);
  return ops;
}

Op getFieldOp(ValueKind kind) {
  return kind == ValueKind::Reference ? Op::GetFieldRef : isWide(kind) ? Op::GetField64 : Op::GetField32;
}

Op putFieldOp(ValueKind kind) {
  return kind == ValueKind::Reference ? Op::PutFieldRef : isWide(kind) ? Op::PutField64 : Op::PutField32;
}

Op loadOp(ValueKind element) {
  if (element <= ValueKind::Char)
    return element == ValueKind::Char ? Op::LoadChar : element == ValueKind::Short ? Op::LoadShort : Op::LoadByte;
  return element == ValueKind::Reference ? Op::LoadRef : isWide(element) ? Op::Load64 : Op::Load32;
}

Op storeOp(ValueKind element) {
  if (element <= ValueKind::Char) return element <= ValueKind::Byte ? Op::Store8 : Op::Store16;
  return element == ValueKind::Reference ? Op::StoreRef : isWide(element) ? Op::Store64 : Op::Store32;
}

Branch branchOp(Binary op, ValueKind kind, bool when) {
  const bool isReal = kind == ValueKind::Float || kind == ValueKind::Double;
  // With NaN, "not less" is not "greater or equal".
  const bool negatesOrder = isReal && !when && op >= Binary::Less;
  if (!when && !negatesOrder) op = opposite(op);
  const bool swaps = op >= Binary::Greater;
  const Op first = isReal                         ? Op::IfEqDouble
                   : kind == ValueKind::Reference ? Op::IfEqRef
                   : kind == ValueKind::Long      ? Op::IfEqLong
                                                  : Op::IfEqInt;
  return {offset(first, comparisonRank(op) - (swaps ? 2 : 0) + (negatesOrder ? 2 : 0)), swaps};
}

Op immediateBranchOp(Binary op, bool when) { return offset(Op::IfEqIntK, comparisonRank(when ? op : opposite(op))); }

}  // namespace shufflelab::java
