#pragma once

#include <array>
#include <set>

#include "core/job/orders/derived_values.h"
#include "core/job/orders/symbolic_machine.h"

namespace shufflelab::job {

// Makes two keys, reads and writes them, and then compares them under given relations between their values.
// key_machine.cpp follows the keys, and library_model.cpp stands in for the library's methods.
class KeyMachine final : public SymbolicMachine {
 public:
  KeyMachine(java::Vm& vm, java::Object& comparator, java::Class& keyType);

  // The sign of the comparator's answer, given that of the difference of each value in compared().
  // A value that it compares for the first time is added to those, and counts as equal.
  int signFor(const std::vector<int>& relations);

  // Runs the comparator with every answer to each of its questions, whatever those mean. Nothing may follow.
  void takeEveryPath();

  [[nodiscard]] const DerivedValues& values() const { return values_; }
  [[nodiscard]] const std::vector<size_t>& compared() const { return compared_; }
  // The values that the answers so far hold for only while they are tame.
  [[nodiscard]] const std::set<size_t>& guarded() const { return guarded_; }

 private:
  enum class Phase : uint8_t { Making, Reading, Writing, Comparing };

  // key_machine.cpp
  static Symbol raw(int side, size_t part) { return {.kind = Symbol::Kind::Raw, .side = side, .index = part}; }
  // An int of which only the sign is known. It can be negated, as it is a difference of bytes, characters or lengths.
  static Symbol withSign(int sign);
  Symbol compare();
  void readKey(int side);
  Symbol read(const Symbol& stream, FieldFormat format);
  Symbol write(const Symbol& stream, FieldFormat format, const Symbol& value);
  // The key that all operands but constants come from, if there is one. While it explores, the two count as one.
  [[nodiscard]] std::optional<int> sideOf(std::span<const Symbol> operands) const;
  size_t numberOf(const Symbol& operand, java::ValueKind kind);
  Symbol deriveByCall(java::Method& method, std::span<const Symbol> arguments);

  std::optional<Symbol> derive(const java::Instruction& instruction, std::span<const Symbol> operands) override;
  Symbol valueOfStatic(const java::Field& field) override;
  java::Class* typeOfField(const Symbol& field) override { return values_.typeOf(field.index); }
  int relate(const Symbol& a, const Symbol& b) override;
  Symbol subtract(const Symbol& a, const Symbol& b) override;
  int relateReals(const Symbol& a, const Symbol& b) override;
  // Reading and writing must take the same course for every key.
  bool mayBranch() override { return phase_ == Phase::Making || phase_ == Phase::Comparing; }
  bool mayCatch() override { return !explores_; }
  bool mayStore(const Symbol& object, const Symbol& value) override;
  bool mayInitialize(const java::Class& type) override;

  // library_model.cpp
  std::optional<Symbol> model(java::Method& method, std::span<const Symbol> arguments) override;
  [[nodiscard]] bool isPure(const java::Method& method, std::span<const Symbol> arguments) const;
  std::optional<Symbol> modelText(java::Method& method, std::span<const Symbol> arguments);
  std::optional<Symbol> modelLang(java::Method& method, std::span<const Symbol> arguments);
  Symbol modelByteBuffer(java::Method& method, std::span<const Symbol> arguments);
  std::optional<Symbol> modelRawCompare(const std::string& owner, std::span<const Symbol> arguments);

  java::Vm& vm_;
  java::Class& keyType_;
  java::Object& realComparator_;
  Symbol comparator_;
  std::array<Symbol, 2> keys_;
  Phase phase_ = Phase::Making;
  size_t firstNewObject_ = 0;  // Of the phase.
  DerivedValues values_;
  size_t nextField_ = 0;  // To be read or written.
  std::vector<size_t> compared_;
  std::vector<int> relations_;  // While it explores, the answers in the order of their questions.
  bool explores_ = false;
  size_t questions_ = 0;
  std::set<size_t> guarded_;
};

}  // namespace shufflelab::job
