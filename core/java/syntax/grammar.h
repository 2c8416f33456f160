#pragma once

// The recursive-descent parser behind parser.h. Each group of methods is defined in the file that its heading names.
// It never backtracks: where the grammar is ambiguous, a skipXxx method looks ahead first.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/java/syntax/ast.h"
#include "core/java/syntax/parser.h"
#include "core/java/syntax/token_cursor.h"

namespace shufflelab::java::syntax {

enum class Bodies : uint8_t { Parse, Skip };

class Parser : public TokenCursor {
 public:
  Parser(const ast::Unit& unit, uint32_t offset, Bodies bodies, ErrorLog& log)
      : TokenCursor(unit.source.text(), offset, log), arena_(unit.arena), bodies_(bodies) {}

  void parseUnit(ast::Unit& unit);
  const ast::Block* parseBody(const ast::Method& method);

 private:
  // One level of the tree, for as long as it is being read.
  class Level {
   public:
    explicit Level(Parser& parser) : parser_(parser), outerDeepest_(parser.deepest_) {
      parser.checkDepth(parser.depth_ + 1);
      parser.deepest_ = ++parser.depth_;
    }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() {
      --parser_.depth_;
      parser_.deepest_ = std::max(parser_.deepest_, outerDeepest_);
    }

   private:
    Parser& parser_;
    int outerDeepest_;
  };

  // What starts a declaration.
  struct Header {
    uint32_t begin = 0;
    ast::ModifierList modifiers;
  };

  // An infix operator, which may be several tokens that touch.
  struct Operator {
    ast::BinaryOp op = ast::BinaryOp::Add;
    int precedence = 0;  // 0 if there is no operator.
    size_t tokens = 1;
    bool assigns = false;
  };

  // Each skipXxx takes a distance ahead of the cursor, and returns the distance after the construct that starts there.
  using Ahead = std::optional<size_t>;

  template <class T>
  T* make() {
    return arena_.make<T>();
  }
  template <class T>
  T* finish(T* node, uint32_t begin) {
    node->span = spanFrom(begin);
    return node;
  }

  // parser.cpp
  void checkDepth(int depth);
  // For a chain such as `a.b().c()`, in which each link puts all that was read at this level one level deeper.
  void deepen() { checkDepth(++deepest_); }
  ast::Name parseName();

  // parse_unit.cpp
  void parsePackage(ast::Unit& unit);
  ast::Import parseImport();
  void parseTopLevel(ast::Unit& unit);
  [[noreturn]] void failMisplaced(Span span, std::string_view message);

  // parse_modifiers.cpp
  Header parseHeader();
  Modifiers modifierAt(size_t ahead);
  size_t skipModifiers(size_t ahead);
  void checkModifiers(const Header& header, Modifiers allowed, std::string_view subject);
  bool isAnnotation(size_t ahead);
  size_t skipAnnotations(size_t ahead);
  size_t skipParentheses(size_t ahead);
  const ast::Type* parseAnnotation();
  void dropAnnotations();
  void dropElementValue();

  // parse_classes.cpp
  bool startsClass(size_t ahead);
  const ast::Class* parseClass(Header header);
  void parseSupertypes(ast::Class& declaration);
  const ast::Class* parseAnonymousClass();
  void parseClassBody(ast::Class& declaration);
  void parseEnumConstants(ast::Class& declaration);
  ast::EnumConstant parseEnumConstant();

  // parse_members.cpp
  void parseMember(ast::Class& owner);
  bool startsMisplacedStatement();
  bool startsMethod(size_t ahead);
  void parseInitializerBlock(ast::Class& owner, const Header& header);
  void parseFields(ast::Class& owner, const Header& header, const ast::Type* type);
  void parseMethod(ast::Class& owner, const Header& header, ast::Method& method);
  void parseMethodBody(ast::Method& method);
  std::vector<const ast::Variable*> parseParameters(bool& varargs);
  ast::Variable* parseParameter(bool& varargs);
  ast::ModifierList parseVariableModifiers();
  ast::Variable* parseDeclarator(const ast::ModifierList& modifiers, const ast::Type* type);
  std::vector<const ast::Variable*> parseDeclarators(const ast::ModifierList& modifiers, const ast::Type* type);

  // parse_types.cpp
  Ahead skipType(size_t ahead, int depth = 0);
  Ahead skipTypeArguments(size_t ahead, int depth);
  const ast::Type* parseType();
  const ast::Type* parseTypeOrVoid();
  const ast::Type* parseElementType(bool allowDiamond);
  ast::Type* parseNamedType(const ast::Type* qualifier);
  const ast::Type* parseDimensions(const ast::Type* element);
  const ast::Type* arrayOf(const ast::Type* element);
  void rejectVoid(const ast::Type* type);
  ast::Types parseTypes(TokenKind separator);
  ast::Types parseTypeArguments();
  const ast::Type* parseTypeArgument();
  std::vector<ast::TypeParameter> parseTypeParameters();
  const ast::Type* toType(const ast::Expr* name);

  // parse_statements.cpp
  ast::Block* parseBlock();
  void parseStatementInto(ast::Stmts& statements);
  bool startsMember();
  bool startsLocals();
  bool startsYield();
  const ast::Stmt* parseBlockStatement();
  const ast::Stmt* parseSubstatement();
  ast::Stmt* parseStatement();
  ast::Stmt* parseSimpleStatement();
  ast::Locals* parseLocals();
  ast::Stmt* parseExpressionStatement();
  bool startsConstructorCall(size_t ahead);
  ast::Stmt* parseConstructorCall(const ast::Expr* outer);
  [[noreturn]] void failMisplacedConstructorCall();
  const ast::Expr* checkedAsStatement(const ast::Expr* expression);

  // parse_control.cpp
  const ast::Expr* parseCondition();
  ast::Stmt* parseIf();
  ast::Stmt* parseWhile();
  ast::Stmt* parseDoWhile();
  ast::Stmt* parseFor();
  ast::Exprs parseStatementExpressions();
  ast::Stmt* parseForEach(const ast::Variable* variable);
  ast::Stmt* parseTry();
  ast::Resource parseResource();
  ast::Catch parseCatch();
  void parseSwitch(ast::SwitchBody& body, bool isExpression);
  ast::Case parseCase(bool isExpression);
  const ast::Expr* parseCaseLabel();
  const ast::Stmt* parseArrowBody(bool isExpression);

  // parse_operators.cpp
  const ast::Expr* parseExpression();
  const ast::Expr* parseConditional();
  Operator operatorAt(size_t ahead);
  const ast::Expr* parseBinary(int lowestPrecedence);
  const ast::Expr* parseInstanceOf(const ast::Expr* operand);
  const ast::Expr* parseUnary();
  bool startsCast();
  const ast::Expr* parseCast();
  bool startsLambda();
  const ast::Expr* parseLambda();

  // parse_primaries.cpp
  const ast::Expr* parsePostfix();
  const ast::Expr* parseSuffix(const ast::Expr* target);
  const ast::Expr* parseAfterDot(const ast::Expr* target);
  const ast::Expr* parseMethodReference(const ast::Expr* target);
  const ast::Expr* parsePrimary();
  const ast::Expr* parseLiteral(bool negated);
  const ast::Expr* parseThisOrSuper(const ast::Type* qualifier, uint32_t begin);
  bool startsTypeInExpression();
  const ast::Expr* parseTypeInExpression();
  const ast::Expr* parseCall(const ast::Expr* target, uint32_t begin);
  ast::Exprs parseArguments();
  const ast::Expr* parseNew(const ast::Expr* outer, uint32_t begin);
  const ast::Expr* parseNewArray(const ast::Type* element, uint32_t begin);
  const ast::Expr* parseInitializer();
  const ast::ArrayInitializer* parseArrayInitializer();

  Arena& arena_;
  Bodies bodies_;
  int depth_ = 0;
  int deepest_ = 0;  // The depth of the deepest node read within the current Level.
  bool reportedDepth_ = false;
  bool afterMisplaced_ = false;
  std::optional<size_t> constructorCallIndex_;  // The token at which `this(...)` or `super(...)` may start.
  std::optional<size_t> caseArrowIndex_;        // The `->` that ends a case's labels, and so starts no lambda.
};

}  // namespace shufflelab::java::syntax
