#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/java/compiler/emit/assembler.h"
#include "core/java/compiler/emit/loader.h"
#include "core/java/compiler/emit/null_messages.h"
#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {

// Turns one function's tree into bytecode.
class Generator {
 public:
  Generator(SymbolTable& symbols, Loader& loader, const Function& function);

  // A bridge first casts the arguments to the function's own parameter types. Null if the function is too large.
  std::unique_ptr<Code> generate(bool asBridge);
  [[nodiscard]] bool isTooLong() const { return out_.isTooLong(); }
  // The instructions that may meet null, in order.
  std::vector<NullSite> takeNullSites() { return std::move(nullSites_); }

 private:
  using Expr = tree::Expr;
  using Stmt = tree::Stmt;
  using Label = Assembler::Label;
  using Hint = std::optional<Register>;
  enum class Access : uint8_t { Get, Put };

  // A statement that a jump may leave.
  struct Enclosure {
    const Stmt* stmt = nullptr;
    Label exit = 0;
    Label next = 0;       // Where a loop continues.
    Register result = 0;  // Of a switch expression.
    // For a try: the instructions that it guards, which leave out copies of finally blocks.
    std::vector<std::pair<uint32_t, uint32_t>> guarded;
  };
  // An assignment's target, with its parts evaluated.
  struct Place {
    const Expr* expr;
    std::vector<Register> parts;
  };

  // expressions.cpp
  // Returns the register that holds the value: a local's own, the hint, or a new one. The hint is written last, if at
  // all.
  Register value(const Expr& expr, Hint hint = {});
  void into(const Expr& expr, Register to);
  void discard(const Expr& expr);
  // Evaluates them in order, copying a local that a later one, or `following`, may change.
  std::vector<Register> values(std::span<Expr* const> exprs, const Expr* following = nullptr);
  Register destination(const Expr& expr, Hint hint) { return hint ? *hint : out_.take(expr.type->value); }
  Register constant(const Expr& expr, Register to);
  void integer(Register to, int32_t number) { out_.emit(Op::Constant, to).value.i = number; }
  Register compute(const Expr& expr, Register to);
  void arithmetic(const Expr& expr, Register to);
  void convert(ValueKind from, ValueKind to, Register source, Register target);
  void concatenate(const Expr& expr, Register to);
  // Jumps if the condition is `when`, and falls through otherwise.
  void branch(const Expr& condition, bool when, Label target);
  void compare(const Expr& comparison, bool when, Label target);
  void mayMeetNull(const Expr& user, NullUse use = NullUse::Read);

  // objects.cpp
  Place placeOf(const Expr& expr, const Expr* following);
  void load(const Place& place, Register to);
  void store(const Place& place, Register from);
  void accessField(Access access, FieldSymbol& field, Register value, Register object);
  Register assign(const Expr& expr);
  Register update(const Expr& expr, bool isUsed);
  void call(const Expr& expr, Register to);
  void invoke(MethodSymbol& method, bool isDirect, std::vector<Register> arguments, Register to);
  Register create(const Expr& expr);
  void applyStores(const Expr& expr, Register object);
  void initialize(ClassSymbol& symbol);
  Register newArray(TypeRef type, std::span<const Register> lengths, Hint hint = {});
  Register arrayLiteral(const Expr& expr);

  // statements.cpp
  void statement(const Stmt& stmt);
  void statements(const std::vector<Stmt*>& list);
  void choose(const Stmt& stmt);
  void loop(const Stmt& stmt);
  void switchOn(const Stmt& stmt, Register result);
  void guard(const Stmt& stmt);
  void leave(const Stmt& jump);

  SymbolTable& symbols_;
  Loader& loader_;
  const Function& function_;
  Assembler out_;
  std::vector<Register> registers_;  // By Local::index.
  std::vector<Enclosure> enclosures_;
  std::vector<NullSite> nullSites_;
};

}  // namespace shufflelab::java
