#include "core/java/vm/throwables.h"
#include "tests/unit/java/vm_fixture.h"

namespace shufflelab::java {
namespace {

using enum Outcome::Kind;
using VmControl = VmTest;

TEST_F(VmControl, PausesBetweenSlicesWithoutChangingTheResult) {
  load("static long sum() { long sum = 0; for (int i = 0; i < 100000; i++) sum += i; return sum; }");
  start("sum");
  int pauses = 0;
  Outcome outcome;
  while ((outcome = vm().run(1000)).kind == Paused) ++pauses;
  EXPECT_EQ(outcome.kind, Returned);
  EXPECT_EQ(outcome.value.l, 4'999'950'000);
  EXPECT_GT(pauses, 100);
}

TEST_F(VmControl, PausesOnlyAfterACallFromANativeHasEnded) {
  load(R"(static void run() {
    Probe.callBack(() -> { for (int i = 0; i < 100000; i++) {} System.out.print("inner"); });
    while (true) {}
  })");
  start("run");
  EXPECT_EQ(vm().run(1000).kind, Paused);
  EXPECT_EQ(console, "inner");
}

TEST_F(VmControl, RunsOtherCallsWhileSuspended) {
  load(R"(
    static int shared;
    static int driver() { int own = 40; Probe.suspend(); return own + shared; }
    static void sets() { shared = 2; }
    static void fails() { throw new IllegalStateException("task"); }
    static void exits() { System.exit(3); })");
  EXPECT_EQ(finish("driver").kind, Suspended);
  EXPECT_EQ(finish("sets").kind, Returned);
  const Outcome failure = finish("fails");
  ASSERT_EQ(thrownBy(failure), "java.lang.IllegalStateException");
  EXPECT_EQ(vm().state<Throwables>().messageOf(*failure.value.ref)->toUtf8(), "task");
  const Outcome exit = finish("exits");
  EXPECT_EQ(exit.kind, Exited);
  EXPECT_EQ(exit.value.i, 3);
  EXPECT_EQ(vm().run(kEndless).value.i, 42);
}

TEST_F(VmControl, SuspendsOnAnotherThreadAndUnderReflection) {
  load(R"(
    public static void submit() { Probe.suspend(); System.out.print("resumed "); }
    static void task() throws Exception { Thread.sleep(500); System.out.print("task "); }
    static void driver() throws Exception {
      Thread control = new Thread(() -> {
        try { Main.class.getMethod("submit").invoke(null); } catch (Exception e) { System.out.print(e); }
      });
      control.start();
      Thread.sleep(100);
      System.out.print("main ");
      control.join();
    })");
  EXPECT_EQ(finish("driver").kind, Suspended);
  EXPECT_EQ(finish("task").kind, Returned);
  EXPECT_EQ(vm().run(kEndless).kind, Returned);
  EXPECT_EQ(console, "task resumed main ");
}

TEST_F(VmControl, RefusesToSuspendInsideACallFromANative) {
  load("static void run() { Probe.callBack(() -> Probe.suspend()); }");
  EXPECT_EQ(thrownBy(finish("run")), "java.lang.IllegalStateException");
}

TEST_F(VmControl, ExceptionsAndExitPassThroughNatives) {
  load(R"(
    static int catches() {
      try { Probe.callBack(() -> { throw new ArithmeticException(); }); } catch (ArithmeticException e) { return 1; }
      return 0;
    }
    static void exits() { try { Probe.callBack(() -> System.exit(7)); } finally { System.out.print("finally"); } })");
  EXPECT_EQ(finish("catches").value.i, 1);
  const Outcome exit = finish("exits");
  EXPECT_EQ(exit.kind, Exited);
  EXPECT_EQ(exit.value.i, 7);
  EXPECT_EQ(console, "");
}

TEST_F(VmControl, ReportsAFailingInitializerOfTheStartedClass) {
  load("static int zero; static int broken = 1 / zero; static void run() {}");
  EXPECT_EQ(thrownBy(finish("run")), "java.lang.ExceptionInInitializerError");
  EXPECT_EQ(thrownBy(finish("run")), "java.lang.NoClassDefFoundError");
}

TEST_F(VmControl, EachVmHasItsOwnStatics) {
  load("static int calls = 10; static int count() { return ++calls; }");
  EXPECT_EQ(finish("count").value.i, 11);
  EXPECT_EQ(finish("count").value.i, 12);
  restart();
  EXPECT_EQ(finish("count").value.i, 11);
}

TEST_F(VmControl, HashesSeedsAndTheClockFollowFromTheOptions) {
  options.startMillis = 5000;
  load(R"(static void show() throws Exception {
    Thread.sleep(60000);
    System.out.print(System.currentTimeMillis() / 1000 + " " + new Object().hashCode() + " " + Math.random() + " "
        + System.identityHashCode("literal"));
  })");
  const auto showWith = [&](uint64_t seed) {
    options.seed = seed;
    console.clear();
    restart();
    finish("show");
    return console;
  };
  const std::string first = showWith(1);
  EXPECT_TRUE(first.starts_with("65 ")) << first;
  EXPECT_NE(showWith(2), first);
  EXPECT_EQ(showWith(1), first);
}

TEST_F(VmControl, ReportsADeadlock) {
  load("static void run() throws Exception { Thread.currentThread().join(); }");
  EXPECT_EQ(thrownBy(finish("run")), "java.lang.IllegalStateException");
}

TEST_F(VmControl, HandlesKeepObjectsAliveUnderConstantCollection) {
  options.collectAlways = true;
  load(R"(static void run() {
    System.out.print(Probe.hold(() -> { for (int i = 0; i < 100; i++) String.valueOf(1000 + i); }));
  })");
  EXPECT_EQ(finish("run").kind, Returned);
  EXPECT_EQ(console, "held");
}

TEST_F(VmControl, ReflectionShowsOnlyThePublicFaceOfTheLibrary) {
  load(R"(static void run() throws Exception {
    Object hidden = java.lang.reflect.Field.class.getSuperclass().getDeclaredFields().length + " "
        + Class.class.getDeclaredConstructors().length + " " + Throwable.class.getDeclaredFields().length + " "
        + Class.forName("shufflelab.lang.Threads").getDeclaredMethods().length;
    System.out.print(hidden + " " + Integer.class.getMethod("parseInt", String.class).invoke(null, "12"));
  })");
  EXPECT_EQ(finish("run").kind, Returned);
  EXPECT_EQ(console, "0 0 0 0 12");
}

}  // namespace
}  // namespace shufflelab::java
