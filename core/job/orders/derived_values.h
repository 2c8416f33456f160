#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/java/vm/image.h"
#include "core/job/orders/field_order.h"

namespace shufflelab::job {

// What a comparator works out from one key alone, such as Integer.parseInt(key.toString().split(",")[1]).
// Values are numbered as they are added, and one that is worked out in the same way again gets the same number.
class DerivedValues {
 public:
  explicit DerivedValues(java::Image& image);

  // The fields come first, in the order in which they are written.
  size_t addField(FieldFormat format);
  // The serialized key's array, start or length.
  size_t addRaw(size_t part);
  size_t addConstant(java::Slot bits, java::ValueKind kind);
  // These must change nothing, and give the same whenever they are run.
  size_t addCalculation(const java::Instruction& instruction, std::vector<size_t> operands);
  size_t addCall(java::Method& method, std::vector<size_t> arguments);

  [[nodiscard]] std::span<const FieldFormat> fields() const { return fields_; }
  [[nodiscard]] bool areAllFields() const { return values_.size() == fields_.size(); }
  // Null for a primitive.
  [[nodiscard]] java::Class* typeOf(size_t value) const { return values_[value].type; }
  // Nothing for an object that has no order.
  [[nodiscard]] std::optional<FieldFormat> formatOf(size_t value) const;

  // A method like KeyParts.derive, which works out all values and writes those that are wanted.
  [[nodiscard]] std::shared_ptr<java::Method> methodWriting(std::span<const size_t> wanted) const;

 private:
  enum class Source : uint8_t { Field, Raw, Instruction };

  struct Value {
    Source source = Source::Instruction;
    java::Op op = java::Op::Constant;
    int64_t detail = 0;  // The instruction's constant, or which field or part it is.
    java::Method* method = nullptr;
    std::vector<size_t> operands;
    java::ValueKind kind = java::ValueKind::Int;
    java::Class* type = nullptr;

    bool operator==(const Value&) const = default;
  };

  size_t add(Value value);
  [[nodiscard]] java::Method& accessOf(std::string_view verb, FieldFormat format) const;

  java::Image& image_;
  java::Class& text_;
  std::vector<FieldFormat> fields_;
  std::vector<Value> values_;
};

}  // namespace shufflelab::job
