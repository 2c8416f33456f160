/** Enclosing instances: explicit, implicit and inherited. */
public class InnerClasses {
  private String name;
  private int count;

  InnerClasses(String name) {
    this.name = name;
  }

  private String who() { return name; }

  @Override
  public String toString() { return "outer " + name; }

  class Inner {
    private String name = "inner" + ++count;
    static int made;

    Inner() { made++; early(); }

    void early() {}

    class Innermost {
      String name = "innermost";

      String all() { return name + " " + Inner.this.name + " " + InnerClasses.this.name + " " + who() + " " + count++; }
      Inner sibling() { return new Inner(); }
    }
  }

  class Sub extends Inner {
    @Override
    void early() { System.out.println("the outer is set before super(): " + who()); }
  }

  class Foreign extends Inner {
    Foreign(InnerClasses other) { other.super(); }

    String both() { return who() + " " + new Innermost().all(); }
  }

  static class Detached extends Inner {
    Detached(InnerClasses outer) { outer.super(); }
  }

  class Self extends InnerClasses {
    Self() { super("self"); }

    String which() { return who() + " " + super.who() + " " + name + " " + toString() + " " + InnerClasses.this; }
  }

  static class Derived extends InnerClasses {
    Derived() { super("derived"); }

    @Override
    public String toString() { return "overridden"; }

    class Peek {
      String look() { return Derived.super.toString() + " " + Derived.this + " " + new Inner().name; }
    }
  }

  static class Box<T> {
    T value;

    class View<U> {
      U extra;

      T get() { return value; }
    }
  }

  public static void main(String[] args) {
    InnerClasses a = new InnerClasses("a"), b = new InnerClasses("b");
    InnerClasses.Inner.Innermost deep = a.new Inner().new Innermost();
    System.out.println(deep.all() + " " + deep.sibling().name + " " + a.count);
    b.new Sub();
    System.out.println(a.new Foreign(b).both());
    System.out.println(new Detached(b).new Innermost().all() + " " + Inner.made);
    System.out.println(a.new Self().which());
    System.out.println(new Derived().new Peek().look());
    b.new Inner() {
      @Override
      void early() { System.out.println("anonymous, with " + a); }
    };
    Box<String> box = new Box<>();
    box.value = "boxed";
    Box<String>.View<Integer> view = box.new View<>();
    view.extra = 2;
    System.out.println(
        view.get().length() + view.extra + " " + deep.getClass().getName() + " " + deep.getClass().getSimpleName());
  }
}

/* expected output
innermost inner1 a a 1 inner3 3
the outer is set before super(): b
a innermost inner2 b b 2
innermost inner4 b b 4 5
a self a outer self outer a
outer derived overridden inner1
anonymous, with outer a
7 InnerClasses$Inner$Innermost Innermost
*/
