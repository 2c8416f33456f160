#include "core/java/vm/machine.h"
#include "tests/unit/java/vm_fixture.h"

namespace shufflelab::java {
namespace {

using enum Outcome::Kind;
using VmLimits = VmTest;

constexpr size_t kMegabyte = size_t{1} << 20;

TEST_F(VmLimits, AnEndlessLoopIsStoppedAtItsLineAndCannotBeCaught) {
  options.stepBudget = 100'000;
  load(R"(static void spin() {
    while (true) {}
  }
  static void run() {
    try { spin(); } catch (Throwable e) { System.out.print("caught"); } finally { System.out.print("finally"); }
  })");
  const Outcome outcome = finish("run");
  ASSERT_EQ(outcome.kind, OutOfSteps);
  ASSERT_EQ(outcome.stack.size(), 2);
  EXPECT_EQ(outcome.stack[0].method->name, "spin");
  EXPECT_EQ(outcome.stack[0].line, 2);
  EXPECT_EQ(outcome.stack[1].line, 5);
  EXPECT_EQ(console, "");
}

TEST_F(VmLimits, EveryKindOfEndlessWorkSpendsTheBudget) {
  options.stepBudget = 5'000'000;
  load(R"(
    static void branches() { try { branches(); } finally { branches(); } }
    static void inCallBack() { Probe.callBack(() -> { for (;;) {} }); }
    static void onThread() throws Exception { Thread t = new Thread(() -> { for (;;) {} }); t.start(); t.join(); }
    static void sleeps() throws Exception { for (;;) Thread.sleep(1000); }
    static void allocates() { for (;;) { Object garbage = new long[100000]; } })");
  for (const char* method : {"branches", "inCallBack", "onThread", "sleeps", "allocates"}) {
    restart();
    EXPECT_EQ(finish(method).kind, OutOfSteps) << method;
  }
}

TEST_F(VmLimits, BacktrackingSpendsTheBudget) {
  options.stepBudget = 2'000'000;
  load(R"(
    static void search(int length) { for (int i = 0; i < 20; i++) "a".repeat(length).matches("(a|aa)+\\1b"); }
    static void brief() { search(5); }
    static void exponential() { search(22); })");
  EXPECT_EQ(finish("brief").kind, Returned);
  EXPECT_EQ(finish("exponential").kind, OutOfSteps);
}

TEST_F(VmLimits, OneCallOfANativeIsStoppedAtItsLine) {
  options.stepBudget = 2'000'000;
  for (const std::string call : {
           R"java("a".repeat(90).matches("(a|aa)+\\1b"))java",
           R"java("".matches("(?:x?|y?)".repeat(60) + "(?!)"))java",      // Reads no characters.
           R"java("a".repeat(400000).split("aa*+b"))java",                // Hardly ever goes back.
           R"java("a".repeat(200000).replaceAll("a(?=a*+$)", "b"))java",  // Is many searches.
           "java.math.BigInteger.TEN.pow(400000000)",
           "java.math.BigInteger.ONE.shiftLeft(5000000).toString()",
       }) {
    load("static void run() {\n try { " + call + "; } catch (Throwable e) {} }");
    const Outcome outcome = finish("run");
    ASSERT_EQ(outcome.kind, OutOfSteps) << call;
    EXPECT_EQ(outcome.stack.back().line, 2) << call;
  }
}

TEST_F(VmLimits, ASearchGoesOnWhileTheBudgetLasts) {
  load(R"(
    static boolean late() { return "a".repeat(25).matches("(a|aa)+\\1b|a*"); }
    static boolean deep() { return "ab".repeat(1000000).matches("(a|b|cd)*"); })");
  EXPECT_EQ(finish("late").value.i, 1);
  EXPECT_EQ(thrownBy(finish("deep")), "java.lang.StackOverflowError");
}

TEST_F(VmLimits, InternedStringsCountAgainstTheHeapLimit) {
  options.heapLimit = 8 * kMegabyte;
  load(R"(
    static void intern(int count, int kinds) { for (int i = 0; i < count; i++) ("x".repeat(1000) + i % kinds).intern(); }
    static void few() { intern(10000, 1000); }
    static void many() { intern(10000, 10000); })");
  EXPECT_EQ(finish("few").kind, Returned);
  EXPECT_EQ(thrownBy(finish("many")), "java.lang.OutOfMemoryError");
}

TEST_F(VmLimits, AnInternedStringIsALaterLiteralWhichOutlivesTheVm) {
  load(R"(
    static boolean isLiteral(String text) { return text == "later" && text.hashCode() != 0; }
    static boolean run() { return isLiteral("LATER".toLowerCase().intern()); })");
  EXPECT_EQ(finish("run").value.i, 1);
  restart();
  EXPECT_EQ(finish("run").value.i, 1);
}

TEST_F(VmLimits, ProgressRefillsTheBudget) {
  options.stepBudget = 10'000;
  load(R"(
    static void idle() { for (int i = 0; i < 100000; i++) {} }
    static void busy() { for (int i = 0; i < 100000; i++) Probe.progress(); })");
  EXPECT_EQ(finish("idle").kind, OutOfSteps);
  EXPECT_EQ(finish("busy").kind, Returned);
}

TEST_F(VmLimits, DeepRecursionFitsAndEndlessRecursionOverflows) {
  load(R"(
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    static int deep() { return depth(20000); }
    static int endless() { return depth(-1); })");
  EXPECT_EQ(thrownBy(finish("endless")), "java.lang.StackOverflowError");
  EXPECT_EQ(finish("deep").value.i, 20000);
}

TEST_F(VmLimits, CallsFromNativesNestUpToTheLimit) {
  load("static final int LIMIT = " + std::to_string(kMaxNesting) + R"(;
    static void nest(int n) { if (n > 0) Probe.callBack(() -> nest(n - 1)); }
    static void fits() { nest(LIMIT); }
    static void exceeds() { nest(LIMIT + 1); })");
  EXPECT_EQ(thrownBy(finish("exceeds")), "java.lang.StackOverflowError");
  EXPECT_EQ(finish("fits").kind, Returned);
}

TEST_F(VmLimits, OnlyLiveObjectsCountAgainstTheHeapLimit) {
  options.heapLimit = 8 * kMegabyte;
  load(R"(
    static void churn() { Object[] ring = new Object[5000]; for (int i = 0; i < 100000; i++) ring[i % 5000] = new byte[1000]; }
    static void replaces() { for (int i = 0; i < 10; i++) { byte[] big = new byte[5 << 20]; big = null; } }
    static void hoards() { Object[] chain = null; for (;;) chain = new Object[] {chain}; }
    static void huge() { Object array = new long[Integer.MAX_VALUE]; }
    static void inNative() { String text = "x"; for (;;) text += text; }
    static int recovers() { try { hoards(); return 0; } catch (OutOfMemoryError e) { return new int[100000].length; } })");
  for (const char* method : {"hoards", "huge", "inNative"}) {
    EXPECT_EQ(thrownBy(finish(method)), "java.lang.OutOfMemoryError") << method;
  }
  for (const char* method : {"churn", "replaces", "recovers"}) EXPECT_EQ(finish(method).kind, Returned) << method;
}

}  // namespace
}  // namespace shufflelab::java
