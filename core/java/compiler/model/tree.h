#pragma once

// The checked form of a method's body. Every conversion, capture and implicit `this` is spelt out, and loops over
// collections, resources and lambdas are already lowered, so flow analysis and code generation need no name or
// overload.

#include <optional>
#include <string_view>
#include <vector>

#include "core/java/compiler/model/symbols.h"

namespace shufflelab::java {

// A parameter, a local variable, `this`, or a temporary of the compiler's (which has no name).
struct Local {
  std::string_view name;
  Span span;
  TypeRef type = nullptr;
  Function* function = nullptr;
  int index = 0;  // In Function::locals.
  int slot = 0;   // See Scope::nextSlot.
  bool isFinal = false;
  bool hasInitializer = false;
  bool isBinding = false;  // Of a pattern.
  std::optional<Constant> constant;
  std::optional<Span> capturedAt;
  std::optional<Span> reassignedAt;  // Set by flow analysis, unless it is effectively final.
};

inline int slotsOf(const Local& local) {
  return local.type->is(ValueKind::Long) || local.type->is(ValueKind::Double) ? 2 : 1;
}

namespace tree {

struct Expr;
struct Stmt;

// Sets a hidden field of an object before its constructor runs.
struct Store {
  FieldSymbol* field;  // Null: `value` is another instance of the class, whose captured variables are all copied.
  Expr* value;
};

struct Expr {
  enum class Kind : uint8_t {
    Error,     // Also stands in until inference has finished.
    Constant,  // constant
    Null,
    Local,         // local
    Field,         // field, of operands[0] unless it is static
    Element,       // operands[0][operands[1]]
    Length,        // of operands[0]
    ClassLiteral,  // subject
    Call,          // method, on the operands with the receiver (a subject) first; stores go to the receiver
    New,           // an instance of subject, then stores, then the constructor `method` if there is one
    NewArray,      // operands are the lengths
    ArrayLiteral,  // operands are the elements
    Convert,       // between primitives
    Cast,          // checks that operands[0] is a subject
    InstanceOf,    // operands[0] instanceof subject, stored in local if there is one
    NotNull,       // operands[0], which must not be null
    Negate,
    Not,
    Arithmetic,  // op; on booleans too, for & | ^
    Compare,     // op
    And,
    Or,
    Conditional,
    Concat,    // operands are Strings, chars, ints and longs
    Assign,    // operands[0] = operands[1]
    Update,    // the same, where operands[1] reads the old value from local
    Switch,    // statement, whose Yields give the value
    Sequence,  // the last operand, after the others
  };

  Kind kind = Kind::Error;
  TypeRef type = nullptr;
  Span span;
  std::vector<Expr*> operands;
  Constant constant;
  Local* local = nullptr;
  FieldSymbol* field = nullptr;
  MethodSymbol* method = nullptr;
  TypeRef subject = nullptr;
  Expr* dropped = nullptr;  // The instance through which a static member is reached.
  Stmt* statement = nullptr;
  std::vector<Store> stores;
  Types thrown;
  ast::BinaryOp op = ast::BinaryOp::Add;
  bool isDirect = false;    // Call: through `super`.
  bool isImplicit = false;  // Cast: it only makes up for erasure, so a use that needs less may weaken it.
  bool isLock = false;      // NotNull: for synchronized.
  bool isPostfix = false;   // Update: the result is the old value.

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool isConstant(bool value) const { return kind == Kind::Constant && (constant.integer != 0) == value; }
};

struct Case {
  std::vector<int32_t> keys;
  std::vector<Expr*> tests;  // In place of keys, for strings.
  bool isDefault = false;
  std::vector<Stmt*> body;
};

struct Catch {
  Local* local = nullptr;
  Types types;
  Stmt* body = nullptr;
};

struct Stmt {
  enum class Kind : uint8_t {
    Block,       // statements; a Break may leave it
    Expression,  // value
    Declare,     // local, with value if there is one
    If,          // value, body, and otherwise if there is one
    Loop,        // while value: body, then the statements
    Switch,      // cases, on value; for strings, value is first stored in local
    Break,       // target
    Continue,    // target
    Yield,       // value, for target
    Return,      // value if there is one
    Throw,       // value
    Try,         // body, catches, and `otherwise` as the finally block if there is one
  };

  Kind kind = Kind::Block;
  Span span;
  Expr* value = nullptr;
  Local* local = nullptr;
  Stmt* body = nullptr;
  Stmt* otherwise = nullptr;
  Stmt* target = nullptr;
  std::vector<Stmt*> statements;
  std::vector<Case> cases;
  std::vector<Catch> catches;
  bool testsFirst = true;  // False for do-while.
  bool completes = true;   // Whether the statement after it can be reached.
  bool isBroken = false;
  bool isContinued = false;
};

}  // namespace tree

// The body of a method, constructor, initializer or lambda.
struct Function {
  // A lambda's own copy of a variable around it, and the field of the lambda object that it is loaded from.
  struct Capture {
    Local* original;
    Local* copy;
    FieldSymbol* field;
  };

  MethodSymbol* method = nullptr;
  ClassSymbol* owner = nullptr;    // The class whose source it stands in.
  std::vector<Local*> parameters;  // The receiver first, if there is one: for a lambda, the lambda object.
  std::vector<Local*> locals;      // Parameters too.
  tree::Stmt* body = nullptr;
  bool hasFinally = false;  // Its code, with the copies of that block, may be far larger than its source.

  // For a lambda.
  const Scope* enclosing = nullptr;
  tree::Expr* creation = nullptr;
  std::vector<Capture> captures;

  // The method, constructor or initializer that this is, or stands in.
  [[nodiscard]] const Function& root() const { return enclosing != nullptr ? enclosing->function->root() : *this; }
};

}  // namespace shufflelab::java
