/** When classes and objects are initialized, and what code sees in the meantime. */
public class InitializationOrder {
  static int say(String word) {
    System.out.print(word + " ");
    return word.length();
  }

  interface Plain {
    int FIELD = say("Plain");
  }

  interface WithDefault {
    int OTHER = say("WithDefault");

    default void touch() {}
  }

  static class Parent {
    static int inherited = say("Parent.static");
    int field = say("Parent.field");

    Parent(int ignored) {
      say("Parent()");
      describe();
    }

    void describe() {}
  }

  static class Child extends Parent implements Plain, WithDefault {
    static { say("Child.static"); }
    int assigned = say("Child.field");
    int kept;
    { say("Child.block"); }

    Child() {
      this(say("this-argument"));
      say("Child()");
    }

    Child(int ignored) {
      super(say("super-argument"));
      say("Child(int):" + assigned + ":" + kept);
    }

    void describe() {
      say("sees:" + assigned);
      assigned = kept = 99;
    }
  }

  static class Singleton {
    static Singleton instance = new Singleton();
    static int reset = 0;
    static int counted;

    Singleton() { reset++; counted++; }
  }

  static class Ping { static int value = Pong.value + 1; }
  static class Pong { static int value = Ping.value + 10; }
  static class ByCall { static { say("ByCall"); } static void call(int n) {} }
  static class ByStore { static int value = say("ByStore"); }
  static class ByNew { static { say("ByNew"); } ByNew(int n) {} }
  static class Broken { static int value = 1 / Singleton.reset; }

  static { say("main-class"); }

  public static void main(String[] args) {
    Object unused = new Child[1];
    say(Child.class.getSimpleName() + (unused instanceof Child) + Child.inherited);
    System.out.println();
    new Child();
    System.out.println(Child.FIELD);
    System.out.println(Singleton.reset + " " + Singleton.counted + " " + Ping.value + " " + Pong.value);
    ByCall.call(say("argument"));
    ByStore.value = say("value");
    new ByNew(say("argument"));
    System.out.println(ByStore.value);
    for (int i = 0; i < 2; i++) {
      try {
        say("" + Broken.value);
      } catch (ExceptionInInitializerError e) {
        System.out.println(e + " " + e.getCause());
      } catch (NoClassDefFoundError e) {
        System.out.println(e);
      }
    }
  }
}

/* expected output
main-class Parent.static Childfalse13 
WithDefault Child.static this-argument super-argument Parent.field Parent() sees:0 Child.field Child.block Child(int):11:99 Child() Plain 5
0 1 11 10
argument ByCall value ByStore ByNew argument 5
java.lang.ExceptionInInitializerError java.lang.ArithmeticException: / by zero
java.lang.NoClassDefFoundError: Could not initialize class InitializationOrder$Broken
*/
