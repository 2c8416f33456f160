#include <gmock/gmock.h>

#include <array>
#include <stdexcept>

#include "tests/unit/java_syntax/parsing.h"

namespace shufflelab::java {
namespace {

using namespace ast;
using testing::IsEmpty;

std::string show(const Type* type);
std::string show(const Expr* expression);

std::string show(const Variable* variable) {
  return (variable->type != nullptr ? show(variable->type) + " " : "") + std::string(variable->name.text);
}

template <class T>
std::string show(const std::vector<T>& nodes) {
  std::string text;
  for (const T& node : nodes) text += (text.empty() ? "" : ",") + show(node);
  return text;
}

std::string show(const Type* type) {
  if (type == nullptr) return "_";
  switch (type->kind) {
    case Type::Kind::Primitive: return {"ZBSCIJFDV"[static_cast<int>(type->primitive)]};
    case Type::Kind::Array: return show(type->element) + "[]";
    case Type::Kind::Wildcard: return (type->superBound ? "-" : "+") + show(type->element);
    case Type::Kind::Named: break;
  }
  return (type->qualifier != nullptr ? show(type->qualifier) + "." : "") + std::string(type->name.text) +
         (type->diamond || !type->arguments.empty() ? "<" + show(type->arguments) + ">" : "");
}

std::string show(const Name& name) { return std::string(name.text); }

std::string show(BinaryOp op) {
  constexpr std::array kSpellings{"+",   "-",  "*",  "/", "%",  "&", "|",  "^",  "<<", ">>",
                                  ">>>", "==", "!=", "<", "<=", ">", ">=", "&&", "||"};
  return kSpellings.at(static_cast<size_t>(op));
}

std::string list(const std::string& head, const auto&... parts) {
  return "(" + head + ((" " + show(parts)) + ...) + ")";
}

std::string show(const Expr* expression) {
  if (expression == nullptr) return "_";
  const Expr& e = *expression;
  constexpr std::array kUnary{"+", "-", "!", "~", "++_", "--_", "_++", "_--"};
  if (const auto* n = e.tryAs<Literal>()) return std::to_string(n->integer);
  if (const auto* n = e.tryAs<Identifier>()) return show(n->name);
  if (const auto* n = e.tryAs<Select>()) return list(".", n->target, n->name);
  if (const auto* n = e.tryAs<This>()) return list("this", n->qualifier);
  if (const auto* n = e.tryAs<Super>()) return list("super", n->qualifier);
  if (const auto* n = e.tryAs<ClassLiteral>()) return list("class", n->type);
  if (const auto* n = e.tryAs<TypeName>()) return list("type", n->type);
  if (const auto* n = e.tryAs<Parenthesized>()) return "[" + show(n->inner) + "]";
  if (const auto* n = e.tryAs<Call>()) return list("call", n->target, n->typeArguments, n->name, n->arguments);
  if (const auto* n = e.tryAs<New>()) return list("new", n->outer, n->type, n->arguments);
  if (const auto* n = e.tryAs<NewArray>()) return list("array", n->type, n->lengths, n->initializer);
  if (const auto* n = e.tryAs<ArrayInitializer>()) return "{" + show(n->elements) + "}";
  if (const auto* n = e.tryAs<Index>()) return list("at", n->array, n->index);
  if (const auto* n = e.tryAs<Unary>()) return list(kUnary.at(static_cast<size_t>(n->op)), n->operand);
  if (const auto* n = e.tryAs<Binary>()) return list(show(n->op), n->left, n->right);
  if (const auto* n = e.tryAs<Assign>()) return list(n->compound ? show(n->op) + "=" : "=", n->target, n->value);
  if (const auto* n = e.tryAs<Conditional>()) return list("?", n->condition, n->whenTrue, n->whenFalse);
  if (const auto* n = e.tryAs<Cast>()) return list("cast", n->types, n->operand);
  if (const auto* n = e.tryAs<Lambda>()) return list("lambda", n->parameters, n->expression);
  if (const auto* n = e.tryAs<MethodReference>()) return list("::", n->target, n->name);
  if (const auto* n = e.tryAs<InstanceOf>()) {
    return n->binding != nullptr ? list("is", n->operand, n->binding) : list("is", n->operand, n->type);
  }
  return list("switch", e.as<SwitchExpr>().selector, e.as<SwitchExpr>().cases.at(0).labels);
}

void expectTrees(std::initializer_list<std::pair<std::string, std::string>> cases) {
  for (const auto& [source, tree] : cases) {
    const Parsed parsed = parseReturning(source);
    ASSERT_THAT(parsed.messages(), IsEmpty()) << source;
    EXPECT_EQ(show(&parsed.returned()), tree) << source;
    const Span span = parsed.returned().span;
    EXPECT_EQ(parsed.unit->source.text().substr(span.begin, span.end - span.begin), source);
  }
}

TEST(Expressions, FollowPrecedenceAndAssociativity) {
  expectTrees({
      {"a - b - c * d % e", "(- (- a b) (% (* c d) e))"},
      {"a || b && c | d ^ e & f == g < h << i + j", "(|| a (&& b (| c (^ d (& e (== f (< g (<< h (+ i j)))))))))"},
      {"a >> b >>> c > d >= e", "(>= (> (>>> (>> a b) c) d) e)"},
      {"a = b >>>= c >>= d <<= e -= -f", "(= a (>>>= b (>>= c (<<= d (-= e (- f))))))"},
      {"a ? b : c ? d = e : f", "(? a b (? c (= d e) f))"},
      {"0xE+1", "(+ 14 1)"},
      {"-a++ + ~--b", "(+ (- (_++ a)) (~ (--_ b)))"},
      {"a + b instanceof C<?> c == d", "(== (is (+ a b) C<+_> c) d)"},
  });
}

TEST(Expressions, TellCastsFromParentheses) {
  expectTrees({
      {"(a.b) - 1", "(- [(. a b)] 1)"},
      {"(int) -a * b", "(* (cast I (- a)) b)"},
      {"(a) (b)", "(cast a [b])"},
      {"(a & b) + c", "(+ [(& a b)] c)"},
      {"(A & B) () -> c", "(cast A,B (lambda  c))"},
      {"(M<A, L<? super B[]>>[]) a", "(cast M<A,L<-B[]>>[] a)"},
      {"(a < b ? c > d : e)", "[(? (< a b) (> c d) e)]"},
      {"(a) instanceof B", "(is [a] B)"},
      {"f(a < b, c > d)", "(call _  f (< a b),(> c d))"},
  });
}

TEST(Expressions, ReadLambdasAndMethodReferences) {
  expectTrees({
      {"a -> (b, c) -> d", "(lambda a (lambda b,c d))"},
      {"(final L<A> a, int... b) -> c", "(lambda L<A> a,I[] b c)"},
      {"a ? b -> c : (d) -> e", "(? a (lambda b c) (lambda d e))"},
      {"int[]::new", "(:: (type I[]) new)"},
      {"a.L<B>::<C>f", "(:: (type a.L<B>) f)"},
      {"a.b::c", "(:: (. a b) c)"},
      {"A.super::f", "(:: (super A) f)"},
      {"switch (a) { case b, (c) -> d -> e; }", "(switch a b,[c])"},
  });
}

TEST(Expressions, ReadPrimaries) {
  expectTrees({
      {"a.<B>c(d)[e].f", "(. (at (call a B c d) e) f)"},
      {"a.B.this.new C<>(d)", "(new (this a.B) C<> d)"},
      {"new @N int[a][b][]", "(array I[][][] a,b _)"},
      {"new A[][] {{}, {b,},}.length", "(. (array A[][]  {{},{b}}) length)"},
      {"f(void.class, a.B[].class, a.B.class)", "(call _  f (class V),(class a.B[]),(class a.B))"},
      {R"(\u0061b \u002b 计数)", "(+ ab 计数)"},
  });
}

TEST(Statements, TakeContextualKeywordsAsNames) {
  const Parsed parsed =
      parseStatements("record = 1; yield++; sealed.f(); var var = non-sealed; record R() {} yield(1);");
  ASSERT_THAT(parsed.messages(), IsEmpty());
  std::vector<StmtKind> kinds;
  for (const Stmt* statement : parsed.statements()) kinds.push_back(statement->kind);
  using enum StmtKind;
  EXPECT_THAT(kinds, testing::ElementsAre(Expression, Expression, Expression, Locals, LocalClass, Yield));
}

TEST(Statements, KeepAnUnfinishedSelectForTheEditor) {
  for (const char* rest : {"", ";", "\nreturn;", "\nint x = 1;"}) {
    const Parsed parsed = parseStatements(std::string("foo.") + rest);
    EXPECT_THAT(parsed.messages(), testing::ElementsAre("2:5: A name is missing after the '.'."));
    EXPECT_EQ(show(parsed.statements().at(0)->as<ExpressionStmt>().expression), "(. foo )");
  }
}

TEST(Declarations, HoldWhatWasWritten) {
  const Parsed parsed(
      "\xEF\xBB\xBF@P package a.b; import static c.D.*;\n"
      "/** Doc. */ @N(a = {@M, 1}) public sealed class A<T extends B & C> extends D implements E, F permits G {\n"
      "  int a, b[] = {}; static {} <U> int[] f(A<T> this, U... us)[] throws X; A() { o.<T>super(); }\n"
      "  non-sealed interface I {} @interface N { int v() default 1; } enum E { @N X(1) {}, Y, } record R(int... r) { "
      "R {} }\n"
      "}");
  ASSERT_THAT(parsed.messages(), IsEmpty());
  EXPECT_EQ(parsed.unit->package, "a.b");
  EXPECT_TRUE(parsed.unit->imports.at(0).isStatic && parsed.unit->imports.at(0).wildcard);
  const Class& a = parsed.firstClass();
  EXPECT_EQ(a.modifiers.flags, kPublic | kSealed);
  EXPECT_EQ(list("A", a.modifiers.annotations, a.typeParameters.at(0).bounds, a.superclass, a.interfaces, a.permitted),
            "(A N B,C D E,F G)");
  EXPECT_EQ(show(a.fieldsAndBlocks.at(1).field), "I[] b");
  EXPECT_TRUE(a.fieldsAndBlocks.at(2).staticBlock);
  const Method& f = *a.methods.at(0);
  EXPECT_EQ(list("f", f.result, f.parameters, f.thrown), "(f I[][] U[] us X)");
  EXPECT_EQ(f.modifiers.flags, kVarargs);
  EXPECT_EQ(show(bodyOf(*parsed.unit, *a.methods.at(1))->statements.at(0)->as<ConstructorCall>().outer), "o");
  EXPECT_EQ(a.classes.at(0)->modifiers.flags, kNonSealed);
  EXPECT_EQ(a.classes.at(2)->constants.size(), 2);
  EXPECT_TRUE(a.classes.at(3)->varargsComponents && a.classes.at(3)->methods.at(0)->compact);
}

TEST(LazyParsing, SkipsBracesInLiteralsAndComments) {
  const auto unit = parseLazily({"A.java", R"(class A {
    A() { this('}', "\"}\\", '\'', a / b); /* } */ // }
      { f("""
        }" \""" }"""); } }
    native void g();
    int h() { return a + b; } })"});
  const auto& methods = unit->classes.at(0)->methods;
  ASSERT_EQ(methods.size(), 3);
  EXPECT_EQ(methods[0]->parsedBody, nullptr);
  EXPECT_EQ(bodyOf(*unit, *methods[0])->statements.at(0)->kind, StmtKind::ConstructorCall);
  EXPECT_EQ(bodyOf(*unit, *methods[1]), nullptr);
  EXPECT_EQ(show(bodyOf(*unit, *methods[2])->statements.at(0)->as<Return>().value), "(+ a b)");
}

TEST(LazyParsing, ThrowsWithThePlaceOfAnError) {
  const auto unit = parseLazily({"A.java", "class A {\n  void f() { g() }\n}"});
  EXPECT_THAT([&] { bodyOf(*unit, *unit->classes.at(0)->methods.at(0)); },
              testing::ThrowsMessage<std::logic_error>("A.java:2:17: A ';' is missing here."));
  EXPECT_THROW(parseLazily({"A.java", "class A { void f() { "}), std::logic_error);
}

}  // namespace
}  // namespace shufflelab::java
