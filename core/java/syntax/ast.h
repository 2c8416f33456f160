#pragma once

// The syntax tree. It is never changed after parsing, so a library file's tree serves every program.
// Nodes live in their Unit's arena. A pointer is null only where its comment says so.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/common/arena.h"
#include "core/java/common/modifiers.h"
#include "core/java/common/value_kind.h"
#include "core/java/syntax/source.h"

namespace shufflelab::java::ast {

inline constexpr Modifiers kAccess = kPublic | kProtected | kPrivate;

struct Name {
  std::string_view text;
  Span span;
};

struct Type {
  enum class Kind : uint8_t { Primitive, Named, Array, Wildcard };
  Kind kind = Kind::Named;
  Span span;
  ValueKind primitive = ValueKind::Void;
  Name name;                        // Named: the last part. `var` is an ordinary name here.
  const Type* qualifier = nullptr;  // Named: the package or outer type before the last dot, or null.
  std::vector<const Type*> arguments;
  bool diamond = false;
  const Type* element = nullptr;  // Array: the component. Wildcard: the bound, or null.
  bool superBound = false;
};

struct TypeParameter {
  Name name;
  std::vector<const Type*> bounds;
};

// Annotations' arguments are parsed and dropped.
struct ModifierList {
  Modifiers flags = 0;
  std::vector<const Type*> annotations;
};

struct Expr;
struct Stmt;
struct Block;
struct Class;

// A field, local, parameter or pattern binding. Brackets after the name and `...` are folded into `type`.
struct Variable {
  ModifierList modifiers;
  const Type* type = nullptr;  // Null for a lambda parameter without a type.
  Name name;
  const Expr* initializer = nullptr;  // May be null.
};

template <class KindEnum>
struct Node {
  KindEnum kind;
  Span span;

  template <class T>
  [[nodiscard]] const T& as() const {
    return static_cast<const T&>(*this);
  }
  template <class T>
  [[nodiscard]] const T* tryAs() const {
    return kind == T::kKind ? static_cast<const T*>(this) : nullptr;
  }
};

template <class Base, auto Kind>
struct Tagged : Base {
  static constexpr auto kKind = Kind;
  Tagged() : Base{{Kind, {}}} {}
};

// clang-format off
enum class ExprKind : uint8_t {
  Literal, Identifier, Select, This, Super, ClassLiteral, TypeName, Parenthesized, Call, New, NewArray,
  ArrayInitializer, Index, Unary, Binary, Assign, Conditional, Cast, InstanceOf, Lambda, MethodReference, Switch,
};
enum class StmtKind : uint8_t {
  Block, Empty, Locals, LocalClass, Expression, ConstructorCall, If, While, DoWhile, For, ForEach, Labeled,
  Break, Continue, Yield, Return, Throw, Switch, Try, Synchronized, Assert,
};
enum class UnaryOp : uint8_t { Plus, Minus, Not, Complement, PreIncrement, PreDecrement, PostIncrement, PostDecrement };
enum class BinaryOp : uint8_t {
  Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, ShiftLeft, ShiftRight, ShiftRightUnsigned,
  Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, LogicalAnd, LogicalOr,
};
// clang-format on

struct Expr : Node<ExprKind> {};
struct Stmt : Node<StmtKind> {};
using Exprs = std::vector<const Expr*>;
using Stmts = std::vector<const Stmt*>;
using Types = std::vector<const Type*>;

// The lexer checks ranges; `-2147483648` is Minus applied to a literal that holds INT_MIN.
struct Literal : Tagged<Expr, ExprKind::Literal> {
  ValueKind type = ValueKind::Int;  // Reference for a string, Void for null.
  int64_t integer = 0;              // Also booleans and chars.
  double real = 0;                  // A float is rounded to float first.
  std::u16string text;
};
struct Identifier : Tagged<Expr, ExprKind::Identifier> {
  Name name;
};
// `target.name`, where the target may turn out to be a value, a type or a package.
struct Select : Tagged<Expr, ExprKind::Select> {
  const Expr* target = nullptr;
  Name name;
};
struct This : Tagged<Expr, ExprKind::This> {
  const Type* qualifier = nullptr;  // May be null.
};
// Only as the target of a Select, Call or MethodReference.
struct Super : Tagged<Expr, ExprKind::Super> {
  const Type* qualifier = nullptr;  // May be null.
};
struct ClassLiteral : Tagged<Expr, ExprKind::ClassLiteral> {
  const Type* type = nullptr;
};
// Only before `::`, for a type that cannot be read as a name: `int[]`, `List<String>`.
struct TypeName : Tagged<Expr, ExprKind::TypeName> {
  const Type* type = nullptr;
};
struct Parenthesized : Tagged<Expr, ExprKind::Parenthesized> {
  const Expr* inner = nullptr;
};
struct Call : Tagged<Expr, ExprKind::Call> {
  const Expr* target = nullptr;  // May be null.
  Types typeArguments;
  Name name;
  Exprs arguments;
};
struct New : Tagged<Expr, ExprKind::New> {
  const Expr* outer = nullptr;  // `outer.new Inner()`; may be null.
  const Type* type = nullptr;
  Exprs arguments;
  const Class* body = nullptr;  // An anonymous class, with no name and no supertypes of its own; may be null.
};
struct ArrayInitializer : Tagged<Expr, ExprKind::ArrayInitializer> {
  Exprs elements;
};
struct NewArray : Tagged<Expr, ExprKind::NewArray> {
  const Type* type = nullptr;  // The whole array type.
  Exprs lengths;
  const ArrayInitializer* initializer = nullptr;  // Null exactly when there are lengths.
};
struct Index : Tagged<Expr, ExprKind::Index> {
  const Expr* array = nullptr;
  const Expr* index = nullptr;
};
struct Unary : Tagged<Expr, ExprKind::Unary> {
  UnaryOp op = UnaryOp::Plus;
  const Expr* operand = nullptr;
};
struct Binary : Tagged<Expr, ExprKind::Binary> {
  BinaryOp op = BinaryOp::Add;
  Span opSpan;
  const Expr* left = nullptr;
  const Expr* right = nullptr;
};
struct Assign : Tagged<Expr, ExprKind::Assign> {
  bool compound = false;
  BinaryOp op = BinaryOp::Add;
  const Expr* target = nullptr;
  const Expr* value = nullptr;
};
// Whether it may stand as a statement.
inline bool hasEffect(const Expr& expression) {
  if (const auto* unary = expression.tryAs<Unary>()) return unary->op >= UnaryOp::PreIncrement;
  return expression.kind == ExprKind::Assign || expression.kind == ExprKind::Call || expression.kind == ExprKind::New;
}

struct Conditional : Tagged<Expr, ExprKind::Conditional> {
  const Expr* condition = nullptr;
  const Expr* whenTrue = nullptr;
  const Expr* whenFalse = nullptr;
};
struct Cast : Tagged<Expr, ExprKind::Cast> {
  Types types;  // More than one for `(A & B)`.
  const Expr* operand = nullptr;
};
struct InstanceOf : Tagged<Expr, ExprKind::InstanceOf> {
  const Expr* operand = nullptr;
  const Type* type = nullptr;
  const Variable* binding = nullptr;  // May be null.
};
struct Lambda : Tagged<Expr, ExprKind::Lambda> {
  std::vector<const Variable*> parameters;
  const Expr* expression = nullptr;  // Exactly one of these two is set.
  const Block* block = nullptr;
};
struct MethodReference : Tagged<Expr, ExprKind::MethodReference> {
  const Expr* target = nullptr;
  Name name;  // "new" for a constructor.
};

struct Case {
  Span span;
  Exprs labels;
  bool isDefault = false;
  bool arrow = false;
  // After an arrow, one Block, Throw or Expression statement; in a switch expression the last is a Yield instead.
  Stmts body;
};
struct SwitchBody {
  const Expr* selector = nullptr;
  std::vector<Case> cases;
};
struct SwitchExpr : Tagged<Expr, ExprKind::Switch>, SwitchBody {};
struct SwitchStmt : Tagged<Stmt, StmtKind::Switch>, SwitchBody {};

struct Block : Tagged<Stmt, StmtKind::Block> {
  Stmts statements;
};
struct Empty : Tagged<Stmt, StmtKind::Empty> {};
struct Locals : Tagged<Stmt, StmtKind::Locals> {
  std::vector<const Variable*> variables;
};
struct LocalClass : Tagged<Stmt, StmtKind::LocalClass> {
  const Class* declaration = nullptr;
};
struct ExpressionStmt : Tagged<Stmt, StmtKind::Expression> {
  const Expr* expression = nullptr;
};
// `this(...)` or `super(...)`. The parser allows it only as a constructor's first statement.
struct ConstructorCall : Tagged<Stmt, StmtKind::ConstructorCall> {
  bool isSuper = false;
  const Expr* outer = nullptr;  // `outer.super(...)`; may be null.
  Exprs arguments;
};
struct If : Tagged<Stmt, StmtKind::If> {
  const Expr* condition = nullptr;
  const Stmt* then = nullptr;
  const Stmt* otherwise = nullptr;  // May be null.
};
struct While : Tagged<Stmt, StmtKind::While> {
  const Expr* condition = nullptr;
  const Stmt* body = nullptr;
};
struct DoWhile : Tagged<Stmt, StmtKind::DoWhile> {
  const Stmt* body = nullptr;
  const Expr* condition = nullptr;
};
struct For : Tagged<Stmt, StmtKind::For> {
  Stmts initializers;
  const Expr* condition = nullptr;  // May be null.
  Exprs updates;
  const Stmt* body = nullptr;
};
struct ForEach : Tagged<Stmt, StmtKind::ForEach> {
  const Variable* variable = nullptr;
  const Expr* iterable = nullptr;
  const Stmt* body = nullptr;
};
struct Labeled : Tagged<Stmt, StmtKind::Labeled> {
  Name label;
  const Stmt* body = nullptr;
};
struct Break : Tagged<Stmt, StmtKind::Break> {
  Name label;  // May be empty.
};
struct Continue : Tagged<Stmt, StmtKind::Continue> {
  Name label;  // May be empty.
};
struct Yield : Tagged<Stmt, StmtKind::Yield> {
  const Expr* value = nullptr;
};
struct Return : Tagged<Stmt, StmtKind::Return> {
  const Expr* value = nullptr;  // May be null.
};
struct Throw : Tagged<Stmt, StmtKind::Throw> {
  const Expr* value = nullptr;
};
struct Resource {
  const Variable* variable = nullptr;  // Exactly one of these two is set.
  const Expr* existing = nullptr;
};
struct Catch {
  const Variable* variable = nullptr;  // Its type is the first of `types`.
  Types types;
  const Block* body = nullptr;
};
struct Try : Tagged<Stmt, StmtKind::Try> {
  std::vector<Resource> resources;
  const Block* body = nullptr;
  std::vector<Catch> catches;
  const Block* finally = nullptr;  // May be null.
};
struct Synchronized : Tagged<Stmt, StmtKind::Synchronized> {
  const Expr* lock = nullptr;
  const Block* body = nullptr;
};
struct Assert : Tagged<Stmt, StmtKind::Assert> {
  const Expr* condition = nullptr;
  const Expr* message = nullptr;  // May be null.
};

struct Method {
  Span span;
  ModifierList modifiers;  // With kVarargs if the last parameter has `...`.
  std::vector<TypeParameter> typeParameters;
  const Type* result = nullptr;  // Null for a constructor.
  Name name;
  std::vector<const Variable*> parameters;
  bool compact = false;  // A record's constructor without a parameter list.
  Types thrown;
  bool hasBody = false;
  Span bodySpan;
  mutable const Block* parsedBody = nullptr;  // Read it through bodyOf().
};

struct EnumConstant {
  Span span;
  Name name;
  Exprs arguments;
  const Class* body = nullptr;  // May be null.
};

// A field or an initializer block: these run in source order. Exactly one pointer is set.
struct FieldOrBlock {
  const Variable* field = nullptr;
  const Block* block = nullptr;
  bool staticBlock = false;
};

struct Class {
  enum class Kind : uint8_t { Class, Interface, Enum, Record, Annotation };
  Kind kind = Kind::Class;
  Span span;               // From the first modifier or annotation to the closing brace.
  ModifierList modifiers;  // As written: none is implied.
  Name name;
  std::vector<TypeParameter> typeParameters;
  const Type* superclass = nullptr;  // May be null.
  Types interfaces;                  // For an interface, those it extends.
  Types permitted;
  std::vector<const Variable*> components;
  bool varargsComponents = false;
  std::vector<EnumConstant> constants;
  std::vector<FieldOrBlock> fieldsAndBlocks;
  std::vector<const Method*> methods;  // Constructors too.
  std::vector<const Class*> classes;
};

struct Import {
  Span span;
  std::vector<Name> path;  // Without the `*`.
  bool isStatic = false;
  bool wildcard = false;
};

struct Unit {
  explicit Unit(SourceFile file) : source(std::move(file)) {}

  SourceFile source;
  mutable Arena arena;
  std::string package;  // Dotted; may be empty.
  Span packageSpan;
  std::vector<Import> imports;
  std::vector<const Class*> classes;
};

}  // namespace shufflelab::java::ast
