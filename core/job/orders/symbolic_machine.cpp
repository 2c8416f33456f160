#include "core/job/orders/symbolic_machine.h"

#include <algorithm>
#include <array>
#include <utility>

namespace shufflelab::job {
namespace {

using java::Instruction;
using java::Op;
using Kind = Symbol::Kind;

constexpr int kDeepestCall = 12;
constexpr int kMostSteps = 2'000'000;  // Of all runs together.

int signOf(auto order) { return static_cast<int>(order > 0) - static_cast<int>(order < 0); }

Symbol product(const Symbol& a, const Symbol& b) {
  require(a.kind == Kind::Number && b.kind == Kind::Number && (a.low == a.high || b.low == b.high));
  const int64_t first = a.low * b.low;
  const int64_t second = a.high * b.high;
  require(std::in_range<int32_t>(first) && std::in_range<int32_t>(second));
  return Symbol::between(std::min(first, second), std::max(first, second));
}

bool holds(Op op, int sign) {
  switch (op) {
    case Op::IfEqInt:
    case Op::IfEqDouble:
    case Op::IfEqLong:
    case Op::IfEqIntK: return sign == 0;
    case Op::IfNeInt:
    case Op::IfNeDouble:
    case Op::IfNeLong:
    case Op::IfNeIntK: return sign != 0;
    case Op::IfLtInt:
    case Op::IfLtDouble:
    case Op::IfLtLong:
    case Op::IfLtIntK: return sign < 0;
    case Op::IfLeInt:
    case Op::IfLeDouble:
    case Op::IfLeLong:
    case Op::IfLeIntK: return sign <= 0;
    case Op::IfNotLeDouble:
    case Op::IfGtIntK: return sign > 0;
    case Op::IfNotLtDouble:
    case Op::IfGeIntK: return sign >= 0;
    default: throw Unprovable();
  }
}

}  // namespace

class SymbolicMachine::Frame {
 public:
  Frame(const java::Code& code, const std::vector<Symbol>& arguments)
      : first_(code.referenceRegisters), registers_(static_cast<size_t>(first_ + code.otherRegisters) + 1) {
    std::ranges::copy(arguments, registers_.begin() + first_);
  }

  Symbol& operator[](java::Register index) { return registers_.at(first_ + index); }

 private:
  int first_;
  std::vector<Symbol> registers_;
};

Symbol SymbolicMachine::make(java::Class& type) {
  objects_.push_back({&type});
  return {.kind = Kind::Object, .index = objects_.size() - 1};
}

SymbolicMachine::Object& SymbolicMachine::objectOf(const Symbol& symbol) {
  require(symbol.kind == Kind::Object);
  return objects_[symbol.index];
}

java::Class& SymbolicMachine::typeOf(const Symbol& symbol) {
  java::Class* type = symbol.kind == Kind::Field ? typeOfField(symbol) : objectOf(symbol).type;
  require(type != nullptr);
  return *type;
}

Symbol SymbolicMachine::callVirtual(java::Method& declared, std::vector<Symbol> arguments) {
  java::Method* target =
      arguments[0].kind == Kind::Stream ? &declared : image_.dispatch(typeOf(arguments[0]), declared);
  require(target != nullptr);
  return call(*target, std::move(arguments));
}

Symbol SymbolicMachine::call(java::Method& method, std::vector<Symbol> arguments) {
  if (const auto result = model(method, arguments)) return *result;
  require((method.modifiers & (java::kNative | java::kAbstract)) == 0 && ++depth_ < kDeepestCall);
  if ((method.modifiers & java::kStatic) == 0) typeOf(arguments[0]);
  auto& code = code_[&method];
  if (!code) code = image_.linker().compile(method);
  require(code->handlers.empty() || mayCatch());
  Frame frame(*code, arguments);
  const Symbol result = run(*code, frame);
  --depth_;
  return result;
}

Symbol SymbolicMachine::run(const java::Code& code, Frame& frame) {
  for (const Instruction* next = code.instructions.data();;) {
    require(++steps_ < kMostSteps);
    if (next->op == Op::Return) return frame[next->a];
    if (next->op == Op::ReturnVoid) return {};
    if (next->op >= Op::Jump && next->op <= Op::IfNotNull) {
      require(next->immediate.jump > 0);  // So there are no loops.
      next += jumps(*next, frame) ? next->immediate.jump : 1;
    } else if (const auto derived = deriveIfPossible(*next, frame)) {
      frame[next++->a] = *derived;
    } else {
      execute(*next++, frame);
    }
  }
}

std::optional<Symbol> SymbolicMachine::deriveIfPossible(const Instruction& instruction, Frame& frame) {
  const Op op = instruction.op;
  if ((op >= Op::AddInt && op <= Op::RemDouble) || op == Op::LoadByte || op == Op::LoadRef)
    return derive(instruction, std::array{frame[instruction.b], frame[instruction.c]});
  const bool isUnary = (op >= Op::AddIntK && op <= Op::IntToChar) || op == Op::ArrayLength;
  if (!isUnary || op == Op::IntToLong || op == Op::FloatToDouble) return std::nullopt;
  return derive(instruction, std::array{frame[instruction.b]});
}

void SymbolicMachine::execute(const Instruction& instruction, Frame& frame) {
  const auto a = [&]() -> Symbol& { return frame[instruction.a]; };
  const auto b = [&] { return frame[instruction.b]; };
  const auto offset = static_cast<uint32_t>(instruction.immediate.k);
  switch (instruction.op) {
    case Op::Move: a() = b(); break;
    case Op::FloatToDouble:
    case Op::IntToLong: (a() = b()).widening = instruction.op; break;
    // A number is a constant, or a difference that fits.
    case Op::LongToInt:
      require(b().kind == Kind::Number);
      a() = Symbol::between(b().low, b().high);
      break;
    case Op::Constant: a() = Symbol::constant(instruction.value); break;
    case Op::GetStatic: a() = valueOfStatic(*instruction.field); break;
    case Op::NegInt: a() = product(b(), Symbol::number(-1)); break;
    case Op::MulInt: a() = product(b(), frame[instruction.c]); break;
    case Op::MulIntK: a() = product(b(), Symbol::number(instruction.immediate.k)); break;
    case Op::SubLong:
    case Op::SubInt: a() = subtract(b(), frame[instruction.c]); break;
    case Op::Initialize: require(mayInitialize(*instruction.type)); break;
    case Op::New: a() = make(*instruction.type); break;
    case Op::GetField32:
    case Op::GetField64:
    case Op::GetFieldRef: a() = objectOf(b()).fields[offset]; break;
    case Op::PutField32:
    case Op::PutField64:
    case Op::PutFieldRef:
      require(mayStore(b(), a()));
      objectOf(b()).fields[offset] = a();
      break;
    case Op::InstanceOf: a() = Symbol::number(typeOf(b()).isSubclassOf(*instruction.type) ? 1 : 0); break;
    case Op::CheckCast: require(typeOf(a()).isSubclassOf(*instruction.type)); break;
    case Op::CheckNull: typeOf(a()); break;
    case Op::CallStatic:
    case Op::CallDirect:
    case Op::CallVirtual: {
      java::Method& method = *instruction.call->method;
      std::vector<Symbol> arguments;
      arguments.reserve(instruction.call->arguments.size());
      for (const java::Register argument : instruction.call->arguments) arguments.push_back(frame[argument]);
      const Symbol result =
          instruction.op == Op::CallVirtual ? callVirtual(method, arguments) : call(method, arguments);
      if (method.result != java::ValueKind::Void) a() = result;
      break;
    }
    default: throw Unprovable();
  }
}

bool SymbolicMachine::jumps(const Instruction& instruction, Frame& frame) {
  const Op op = instruction.op;
  if (op == Op::Jump) return true;
  require(mayBranch());
  const Symbol a = frame[instruction.a];
  if (op == Op::IfNull || op == Op::IfNotNull) {
    typeOf(a);
    return op == Op::IfNotNull;
  }
  if (op == Op::IfEqRef || op == Op::IfNeRef) {
    // Boxes of equal numbers may or may not be one object.
    require(!objectOf(a).type->name.starts_with("java.") && frame[instruction.b].kind == Kind::Object);
    return (a == frame[instruction.b]) == (op == Op::IfEqRef);
  }
  if (op >= Op::IfEqDouble && op <= Op::IfNotLeDouble) return holds(op, relateReals(a, frame[instruction.b]));
  require(a.kind == Kind::Field || op < Op::IfEqLong || op > Op::IfLeLong);
  const auto [least, greatest] =
      signsOf(a, op >= Op::IfEqIntK ? Symbol::number(instruction.immediate.k) : frame[instruction.b]);
  for (int sign = least; sign < greatest; ++sign) require(holds(op, sign) == holds(op, greatest));
  return holds(op, greatest);
}

std::pair<int, int> SymbolicMachine::signsOf(const Symbol& a, const Symbol& b) {
  if (a.kind == Kind::Number && b.kind == Kind::Number) return {signOf(a.low - b.high), signOf(a.high - b.low)};
  const int sign = relate(a, b);
  return {sign, sign};
}

}  // namespace shufflelab::job
