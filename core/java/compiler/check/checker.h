#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/java/compiler/check/argument.h"
#include "core/java/compiler/check/tree_builder.h"
#include "core/java/compiler/model/symbol_table.h"
#include "core/java/compiler/model/tree.h"

namespace shufflelab::java {

// Type-checks bodies and turns them into trees. Expressions, statements and classes nest in each other, so this is one
// class; each group of members below is defined in the file that it names.
class Checker {
 public:
  explicit Checker(SymbolTable& symbols) : symbols_(symbols), types_(symbols.types()), build_(symbols) {}

  // Checks the class's declaration and every body in it, but not its member classes.
  void checkClass(ClassSymbol& symbol);
  // Checks the body on first use. Requires a method that has one.
  Function& functionOf(MethodSymbol& method);
  // Lambdas and local classes too, as they were met.
  std::vector<ClassSymbol*> takeCheckedClasses() { return std::exchange(checkedClasses_, {}); }

 private:
  using Expr = tree::Expr;
  using Stmt = tree::Stmt;

  // What a break, continue or yield can leave.
  struct Target {
    Stmt* node = nullptr;
    const ast::Stmt* syntax = nullptr;  // A loop's own, or what a label stands before.
    std::string_view label;
    Argument* yields = nullptr;  // For a switch expression.
  };
  // The values that a switch's cases have so far, as a number or as text.
  using CaseValues = std::set<std::pair<int32_t, std::u16string>>;
  // The state of the body being checked.
  struct Context {
    TypeRef result = nullptr;    // Null in an initializer, which cannot return.
    Problem* problem = nullptr;  // Where a lambda's results go while its result type is unsolved.
    Types* results = nullptr;    // Set while a lambda is only tried, to learn what it gives.
    std::vector<Target> targets;
    const ast::Stmt* statement = nullptr;
    bool beforeSuper = false;
    bool inInitializer = false;
  };

  void error(const Scope& scope, Span span, std::string message) {
    symbols_.diagnostics().error(*scope.file, span, std::move(message));
  }
  Expr* fail(const Scope& scope, Span span, std::string message) {
    error(scope, span, std::move(message));
    return build_.error(span);
  }

  // bodies.cpp
  const Scope& beginFunction(MethodSymbol& method, const Scope& around);
  Stmt* checkMethodBody(MethodSymbol& method, const Scope& scope);
  Stmt* checkConstructor(MethodSymbol& constructor, const Scope& scope);
  Stmt* checkConstructorCall(const ast::ConstructorCall& call, const Scope& scope);
  Stmt* checkInitializers(ClassSymbol& owner, bool isStatic, const Scope& scope);
  void checkLocalClass(ClassSymbol& symbol);
  std::optional<Constant> constantOf(FieldSymbol& field);

  // implicit_members.cpp
  Stmt* implicitBody(MethodSymbol& method, const Scope& scope);
  Stmt* forwardToNative(MethodSymbol& method);
  Stmt* initializeEnumConstant(FieldSymbol& field, const Scope& scope);
  std::vector<Stmt*> storeComponents(const Scope& scope);
  Expr* recordMethodResult(MethodSymbol& method, const Scope& scope);

  // variables.cpp
  Local& newLocal(const Scope& scope, ast::Name name, TypeRef type);
  Local& temporary(const Scope& scope, TypeRef type, Span span) { return newLocal(scope, {{}, span}, type); }
  const Scope& declare(Local& local, const Scope& scope);
  const Scope& withBindings(const Scope& scope, const Expr& condition, bool when);
  Expr* access(Local& local, const Scope& scope, Span span);
  // Null if static code lies between.
  Expr* instanceOf(ClassSymbol& enclosing, const Scope& scope, Span span);
  Expr* requireInstance(ClassSymbol& enclosing, const Scope& scope, Span span, std::string_view member);
  Expr* findVariable(const ast::Name& name, const Scope& scope, bool isWrite);
  Expr* selectField(FieldSymbol& field, Expr* receiver, TypeRef site, Span span, bool isWrite);
  Qualifier resolveName(const ast::Expr& expr, const Scope& scope, bool isWrite = false);
  Qualifier resolveSelect(const ast::Select& select, const Scope& scope, bool isWrite);
  Qualifier resolveSuper(const ast::Super& super, const Scope& scope);
  // A value or a type.
  Qualifier qualify(const ast::Expr& expr, const Scope& scope);
  Expr* checkName(const ast::Expr& expr, const Scope& scope, bool isWrite);
  std::vector<ClassSymbol*> staticImportsOf(std::string_view name, const Scope& scope);

  // arguments.cpp
  Argument* typed(Expr* node, const Scope& scope);
  Argument* prepare(const ast::Expr& expr, const Scope& scope);
  Arguments prepare(const ast::Exprs& exprs, const Scope& scope);
  Expr* finish(Argument& argument);
  Expr* finishBranches(Argument& argument);
  Expr* bind(Argument& argument, TypeRef target, Problem& problem);
  Expr* bind(Argument& argument, TypeRef target);
  Expr* assignTo(Expr* value, TypeRef target, const Argument& origin);
  void solve(Problem& problem);
  size_t nextDeferred(const Problem& problem);
  Expr* check(const ast::Expr& expr, const Scope& scope) { return finish(*prepare(expr, scope)); }
  Expr* check(const ast::Expr& expr, const Scope& scope, TypeRef target);
  // Refuses a void call.
  Expr* checkValue(const ast::Expr& expr, const Scope& scope);
  Expr* checkCondition(const ast::Expr& expr, const Scope& scope) {
    return check(expr, scope, types_.primitive(ValueKind::Boolean));
  }

  // expressions.cpp
  Expr* checkStandalone(const ast::Expr& expr, const Scope& scope);
  Expr* checkLiteral(const ast::Literal& literal);
  Expr* checkThis(const ast::This& expr, const Scope& scope);
  Expr* checkIndex(const ast::Index& index, const Scope& scope);
  Expr* checkNewArray(const ast::NewArray& creation, const Scope& scope);
  Expr* checkArrayInitializer(const ast::ArrayInitializer& initializer, const Scope& scope, TypeRef type);
  Expr* checkCast(const ast::Cast& cast, const Scope& scope);
  Expr* checkInstanceOf(const ast::InstanceOf& test, const Scope& scope);
  Argument* prepareConditional(const ast::Conditional& conditional, const Scope& scope);

  // operators.cpp
  TypeRef promote(TypeRef a, TypeRef b);
  Expr* checkUnary(const ast::Unary& unary, const Scope& scope);
  Expr* checkBinary(const ast::Binary& binary, const Scope& scope);
  Expr* operate(ast::BinaryOp op, Expr* left, Expr* right, Span span, const Scope& scope);
  Expr* checkAssign(const ast::Assign& assignment, const Scope& scope);
  Expr* checkTarget(const ast::Expr& expr, const Scope& scope);
  Expr* update(Expr* target, ast::BinaryOp op, Expr* operand, Span span, const Scope& scope);

  // calls.cpp
  Argument* prepareCall(const ast::Call& call, const Scope& scope);
  ClassSymbol* findMethodsInScope(Invocation& call, const Scope& scope);
  std::optional<Candidate> choose(const Invocation& call, const Scope& scope);
  Argument* invoke(const Invocation& call, const Candidate& chosen, const Qualifier& receiver, Span span,
                   const Scope& scope);
  Argument* apply(const Candidate& chosen, const Arguments& arguments, Expr* node, const Scope& scope);
  // A call without arguments that the language makes, such as iterator().
  Expr* callOn(Expr* receiver, std::string_view name, const Scope& scope);
  void noteCall(const ast::Expr& syntax, const Invocation& call, const Candidate& chosen, const Scope& scope);

  // creation.cpp
  Argument* prepareNew(const ast::New& creation, const Scope& scope);
  Invocation constructorCall(TypeRef type, Arguments arguments, Span span);
  Argument* construct(const Invocation& call, const Candidate& chosen, Expr* outer, const ast::Class* body, Span span,
                      const Scope& scope);
  void makeAnonymous(Expr& creation, const ast::Class& body, const Scope& scope);
  void addHiddenStores(Expr& node, ClassSymbol& symbol, Expr* outer, const Scope& scope);
  bool isInstantiable(TypeRef type, Span span, const Scope& scope);

  // lambdas.cpp
  Argument* prepareReference(const ast::MethodReference& reference, const Scope& scope);
  void constrainParameters(const Argument& function, TypeRef target);
  void findResults(Argument& function);
  void checkFunction(Argument& function, TypeRef target, Problem& problem);
  const Scope& beginLambda(Argument& function, TypeRef target, Signature signature);
  // Declares the parameters and checks the body.
  Function& defineLambda(Argument& function, TypeRef target, const Signature& signature, Context context);
  Stmt* checkLambdaBody(const ast::Lambda& lambda, const Scope& scope);
  Argument* callReferred(const Argument& reference, const Scope& scope);
  Stmt* returnOf(Argument& value, Span span);

  // statements.cpp; a declaration moves `scope` on.
  Stmt* checkStatement(const ast::Stmt& stmt, const Scope*& scope);
  Stmt* checkNested(const ast::Stmt& stmt, const Scope& scope);
  void checkStatements(const ast::Stmts& statements, const Scope*& scope, uint32_t end, std::vector<Stmt*>& into);
  Stmt* checkBlock(const ast::Block& block, const Scope& scope);
  Stmt* checkLocal(const ast::Variable& variable, const Scope*& scope);
  Stmt* checkIf(const ast::If& stmt, const Scope*& scope);
  Stmt* checkLabeled(const ast::Labeled& stmt, const Scope& scope);
  Stmt* checkJump(const ast::Stmt& stmt, const ast::Name& label, const Scope& scope);
  Stmt* checkReturn(const ast::Return& stmt, const Scope& scope);
  static bool isVar(const ast::Type* type);

  // loops.cpp
  Stmt* checkLoop(const ast::Stmt& syntax, const ast::Expr* condition, const ast::Stmt& body, const ast::Exprs& updates,
                  const Scope*& scope);
  Stmt* checkFor(const ast::For& loop, const Scope& scope);
  Stmt* checkForEach(const ast::ForEach& loop, const Scope& scope);
  Stmt* checkLoopBody(Stmt& loop, const ast::Stmt& syntax, const ast::Stmt& body, const Scope& scope);

  // switches.cpp
  Stmt* checkSwitch(const ast::SwitchBody& syntax, Span span, const Scope& scope, Argument* yields);
  void checkLabel(const ast::Expr& label, TypeRef selector, Stmt& node, CaseValues& used, const Scope& scope);
  Argument* prepareSwitch(const ast::SwitchExpr& expr, const Scope& scope);
  Stmt* checkYield(const ast::Yield& stmt, const Scope& scope);

  // exceptions.cpp
  TypeRef throwable() { return symbols_.libraryClass("java.lang.Throwable").raw; }
  Stmt* checkThrow(const ast::Throw& stmt, const Scope& scope);
  Stmt* checkTry(const ast::Try& stmt, const Scope& scope);
  tree::Catch checkCatch(const ast::Catch& clause, const Scope& scope);
  Stmt* checkResources(const ast::Try& stmt, size_t index, const Scope& scope);
  Stmt* synchronize(Expr* lock, Stmt* body, const Scope& scope);

  SymbolTable& symbols_;
  TypeSystem& types_;
  TreeBuilder build_;
  Context context_;
  std::vector<ClassSymbol*> checkedClasses_;
  int constantDepth_ = 0;  // Calls of constantOf that are under way.
};

}  // namespace shufflelab::java
