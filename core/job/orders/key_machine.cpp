#include "core/job/orders/key_machine.h"

#include <algorithm>
#include <limits>

#include "core/java/vm/machine.h"

namespace shufflelab::job {
namespace {

using java::Op;
using java::ValueKind;
using Kind = Symbol::Kind;

// The comparator is run on every way that they can relate: three to the power of their number.
constexpr size_t kMostCompared = 6;
constexpr size_t kMostPaths = 1000;

// Not a raw key, as the bytes after it are left from other keys.
bool isFieldOrNumber(const Symbol& symbol) { return symbol.kind == Kind::Field || symbol.kind == Kind::Number; }
bool isOfAKey(const Symbol& symbol) { return symbol.kind == Kind::Field || symbol.kind == Kind::Raw; }

}  // namespace

KeyMachine::KeyMachine(java::Vm& vm, java::Object& comparator, java::Class& keyType)
    : SymbolicMachine(vm.image()),
      vm_(vm),
      keyType_(keyType),
      realComparator_(comparator),
      comparator_(make(*comparator.type)),
      values_(vm.image()) {
  require(!keyType.isSubclassOf(image_.classNamed("org.apache.hadoop.conf.Configurable")));
  for (const int side : {0, 1}) readKey(side);
  phase_ = Phase::Writing;
  nextField_ = 0;
  callVirtual(image_.method("org.apache.hadoop.io.Writable", "write"), {keys_[1], {.kind = Kind::Stream, .side = 1}});
  require(nextField_ == values_.fields().size());
  phase_ = Phase::Comparing;
}

Symbol KeyMachine::compare() {
  objects_.resize(firstNewObject_);
  std::vector<Symbol> arguments{comparator_};
  for (size_t index = 0; index < 6; ++index) arguments.push_back(raw(static_cast<int>(index / 3), index % 3));
  return callVirtual(image_.method("org.apache.hadoop.io.RawComparator", "compare"), arguments);
}

void KeyMachine::takeEveryPath() {
  explores_ = true;
  for (size_t paths = 0; paths == 0 || !relations_.empty(); ++paths) {
    questions_ = 0;
    require(paths < kMostPaths && isFieldOrNumber(compare()));
    while (!relations_.empty() && ++relations_.back() > 1) relations_.pop_back();
  }
}

int KeyMachine::signFor(const std::vector<int>& relations) {
  relations_ = relations;
  const Symbol answer = compare();
  require(answer.kind == Kind::Number && (answer.low > 0 || answer.high < 0 || answer.low == answer.high));
  return static_cast<int>(std::clamp<int64_t>(answer.low, -1, 1));
}

Symbol KeyMachine::withSign(int sign) {
  constexpr int64_t kLargest = std::numeric_limits<int32_t>::max();
  return sign > 0 ? Symbol::between(1, kLargest) : sign < 0 ? Symbol::between(-kLargest, -1) : Symbol::number(0);
}

void KeyMachine::readKey(int side) {
  java::Method* constructor = image_.linker().findMethod(keyType_, "<init>()");
  require(constructor != nullptr && !keyType_.hasHiddenParameters);
  phase_ = Phase::Making;
  keys_[side] = make(keyType_);
  call(*constructor, {keys_[side]});
  // Keys are reused, so only the objects that a constructor made are sure to be there at the next record.
  for (size_t index = keys_[side].index; index < objects_.size(); ++index) {
    std::erase_if(objects_[index].fields, [](const auto& field) { return field.second.kind != Kind::Object; });
  }
  phase_ = Phase::Reading;
  nextField_ = 0;
  firstNewObject_ = objects_.size();
  callVirtual(image_.method("org.apache.hadoop.io.Writable", "readFields"),
              {keys_[side], {.kind = Kind::Stream, .side = side}});
  firstNewObject_ = objects_.size();
}

// The second key is read just as the first was.
Symbol KeyMachine::read(const Symbol& stream, FieldFormat format) {
  require(phase_ == Phase::Reading && stream.kind == Kind::Stream);
  if (stream.side == 0) values_.addField(format);
  return {.kind = Kind::Field, .side = stream.side, .index = nextField_++};
}

Symbol KeyMachine::write(const Symbol& stream, FieldFormat format, const Symbol& value) {
  require(phase_ == Phase::Writing && stream.kind == Kind::Stream && value.kind == Kind::Field);
  require(value.index == nextField_++ && values_.formatOf(value.index) == format);
  return {};
}

std::optional<int> KeyMachine::sideOf(std::span<const Symbol> operands) const {
  const auto first = std::ranges::find_if(operands, isOfAKey);
  if (phase_ != Phase::Comparing || first == operands.end()) return std::nullopt;
  const auto fits = [&](const Symbol& operand) {
    if (explores_) return isFieldOrNumber(operand);
    return isOfAKey(operand) ? operand.side == first->side : operand.bits.has_value();
  };
  return std::ranges::all_of(operands, fits) ? std::optional(first->side) : std::nullopt;
}

// `kind` need only tell a reference from a primitive.
size_t KeyMachine::numberOf(const Symbol& operand, ValueKind kind) {
  const size_t number =
      operand.kind == Kind::Number
          ? values_.addConstant({.l = operand.bits.value_or(0)}, kind == ValueKind::Reference ? kind : ValueKind::Int)
      : operand.kind == Kind::Raw ? values_.addRaw(operand.index)
                                  : operand.index;
  return operand.widening ? values_.addCalculation({.op = *operand.widening}, {number}) : number;
}

Symbol KeyMachine::deriveByCall(java::Method& method, std::span<const Symbol> arguments) {
  const std::optional<int> side = sideOf(arguments);
  if (!side) throw Unprovable();
  std::vector<size_t> numbers;
  for (const Symbol& argument : arguments) numbers.push_back(numberOf(argument, method.parameters[numbers.size()]));
  return {.kind = Kind::Field, .side = *side, .index = values_.addCall(method, std::move(numbers))};
}

std::optional<Symbol> KeyMachine::derive(const java::Instruction& instruction, std::span<const Symbol> operands) {
  const std::optional<int> side = sideOf(operands);
  if (!side) return std::nullopt;
  // In Hadoop the key's array holds many keys, so only its elements mean anything.
  if (instruction.op >= Op::ArrayLength)
    require(operands[0].kind == (instruction.op == Op::LoadByte ? Kind::Raw : Kind::Field));
  std::vector<size_t> numbers;
  for (const Symbol& operand : operands) numbers.push_back(numberOf(operand, ValueKind::Int));
  return Symbol{.kind = Kind::Field, .side = *side, .index = values_.addCalculation(instruction, std::move(numbers))};
}

// Only what can never change.
Symbol KeyMachine::valueOfStatic(const java::Field& field) {
  const java::Slot* statics = vm_.machine().classes().readyStatics(field.owner->id);
  require(statics != nullptr && (field.modifiers & java::kFinal) != 0);
  const java::Slot value = statics[field.offset];
  if (field.kind != ValueKind::Reference) return Symbol::constant(value);
  require(value.ref != nullptr && value.ref->type->isLibrary);
  java::Class& type = *value.ref->type;
  if (type.name.starts_with("org.apache.hadoop.io.") && type.name.ends_with("$Comparator")) return make(type);
  require(type.name == "java.lang.String" || type.name == "java.util.regex.Pattern");
  return Symbol::constant(value);
}

int KeyMachine::relate(const Symbol& a, const Symbol& b) {
  if (explores_) {
    require(isFieldOrNumber(a) && isFieldOrNumber(b));
    if (questions_ == relations_.size()) relations_.push_back(-1);
    return relations_[questions_++];
  }
  require(phase_ == Phase::Comparing && isOfAKey(a) && a.kind == b.kind && a.index == b.index);
  const size_t value = a.kind == Kind::Raw ? values_.addRaw(a.index) : a.index;
  const size_t position = std::ranges::find(compared_, value) - compared_.begin();
  require(position < kMostCompared && values_.formatOf(value).has_value());
  if (position == compared_.size()) compared_.push_back(value);
  return position < relations_.size() ? relations_[position] * (b.side - a.side) : 0;
}

Symbol KeyMachine::subtract(const Symbol& a, const Symbol& b) {
  require(!explores_);
  const int sign = relate(a, b);
  if (a.kind == Kind::Field && values_.formatOf(a.index) > FieldFormat::Short) guarded_.insert(a.index);
  return withSign(sign);
}

int KeyMachine::relateReals(const Symbol& a, const Symbol& b) {
  const int sign = relate(a, b);
  guarded_.insert(a.index);
  return sign;
}

bool KeyMachine::mayStore(const Symbol& object, const Symbol& value) {
  if (phase_ == Phase::Reading)
    return value.kind == Kind::Field || (value.kind == Kind::Object && value.index >= firstNewObject_);
  return phase_ == Phase::Making || object.index >= firstNewObject_;
}

bool KeyMachine::mayInitialize(const java::Class& type) {
  return type.isLibrary || keyType_.isSubclassOf(type) || vm_.machine().classes().readyStatics(type.id) != nullptr ||
         (!type.hasInitializer && (type.superclass == nullptr || mayInitialize(*type.superclass)));
}

}  // namespace shufflelab::job
