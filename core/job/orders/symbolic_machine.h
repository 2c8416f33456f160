#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/java/vm/image.h"

namespace shufflelab::job {

// Thrown when code does anything that a SymbolicMachine cannot follow exactly.
struct Unprovable {};

inline void require(bool condition) {
  if (!condition) throw Unprovable();
}

// What is known of a Java value.
struct Symbol {
  enum class Kind : uint8_t {
    Unknown,
    Number,  // An int from `low` to `high`.
    Object,  // The machine's object number `index`.
    Field,   // Value number `index` of the key on `side`: one of its fields, or something derived from those.
    Raw,     // The array, start or length (`index` 0, 1 or 2) of the serialized key on `side`.
    Stream,  // The DataInput or DataOutput of the key on `side`.
  };

  static Symbol between(int64_t low, int64_t high) { return {.kind = Kind::Number, .low = low, .high = high}; }
  static Symbol number(int64_t value) { return between(value, value); }
  // Unless it is an int, the bounds are wrong; but they are used for nothing else.
  static Symbol constant(java::Slot value) {
    return {.kind = Kind::Number, .low = value.i, .high = value.i, .bits = value.l};
  }

  Kind kind = Kind::Unknown;
  int side = 0;
  size_t index = 0;
  int64_t low = 0;
  int64_t high = 0;
  std::optional<int64_t> bits;       // Of a constant, which no relation between the keys changes.
  std::optional<java::Op> widening;  // To a long or a double, which keeps the order.

  bool operator==(const Symbol&) const = default;
};

// Runs bytecode on symbols. Code that it gets through reads and changes nothing but the machine's own objects, and
// throws nothing unless working out a derived value does.
class SymbolicMachine {
 public:
  struct Object {
    java::Class* type = nullptr;
    std::map<uint32_t, Symbol> fields;  // By offset; an absent one is unknown.
  };

  explicit SymbolicMachine(java::Image& image) : image_(image) {}
  SymbolicMachine(const SymbolicMachine&) = delete;
  SymbolicMachine& operator=(const SymbolicMachine&) = delete;
  virtual ~SymbolicMachine() = default;

 protected:
  Symbol make(java::Class& type);
  Object& objectOf(const Symbol& symbol);
  java::Class& typeOf(const Symbol& symbol);
  Symbol call(java::Method& method, std::vector<Symbol> arguments);
  Symbol callVirtual(java::Method& declared, std::vector<Symbol> arguments);

  // The result of a call that is not to be run; nothing to run it.
  virtual std::optional<Symbol> model(java::Method& method, std::span<const Symbol> arguments) = 0;
  // The result of arithmetic or of reading an array, if that depends on one key alone.
  virtual std::optional<Symbol> derive(const java::Instruction& instruction, std::span<const Symbol> operands) = 0;
  virtual Symbol valueOfStatic(const java::Field& field) = 0;
  // Null for a primitive.
  virtual java::Class* typeOfField(const Symbol& field) = 0;
  // The sign of `a` less `b`, which are both fields.
  virtual int relate(const Symbol& a, const Symbol& b) = 0;
  virtual Symbol subtract(const Symbol& a, const Symbol& b) = 0;
  // Like relate(), by the operators for reals.
  virtual int relateReals(const Symbol& a, const Symbol& b) = 0;
  virtual bool mayBranch() = 0;
  // Handlers are never run.
  virtual bool mayCatch() = 0;
  virtual bool mayStore(const Symbol& object, const Symbol& value) = 0;
  virtual bool mayInitialize(const java::Class& type) = 0;

  java::Image& image_;
  std::vector<Object> objects_;

 private:
  class Frame;

  Symbol run(const java::Code& code, Frame& frame);
  void execute(const java::Instruction& instruction, Frame& frame);
  std::optional<Symbol> deriveIfPossible(const java::Instruction& instruction, Frame& frame);
  bool jumps(const java::Instruction& instruction, Frame& frame);
  // The least and the greatest sign that `a` less `b` can have.
  std::pair<int, int> signsOf(const Symbol& a, const Symbol& b);

  std::map<java::Method*, std::unique_ptr<java::Code>> code_;  // The VM's own has been rewritten for speed.
  int depth_ = 0;
  int steps_ = 0;
};

}  // namespace shufflelab::job
