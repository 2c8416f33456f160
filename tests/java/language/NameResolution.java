package example.names;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Math.*;
import static java.util.Map.entry;
import static java.util.Map.Entry;

import java.util.*;

/** Shadowing among variables, methods, types, imports and packages. */
public class NameResolution {
  static int x = 1;
  static final double E = 2;

  static class String {
    final java.lang.String text = "own String";
  }

  static class Base {
    static class Nested {
      static int x = 3;
    }

    int x = 2;

    int value() { return 20; }
  }

  static class Derived extends Base {
    int sum() { return x + Nested.x + value() + NameResolution.x + NameResolution.value(); }
  }

  static class Holder<Base> {
    Base item;
  }

  static int value() { return 10; }
  static int x(int x) { return x + NameResolution.x; }
  static int abs(int n) { return 777; }

  public static void main(java.lang.String[] args) {
    System.out.println(x);
    int x = (x = 5) * 2;
    x: for (;;) break x;
      System.out.println(
          x(x) + " " + new Derived().sum() + " " + Derived.Nested.x + " " + example.names.NameResolution.x);
      System.out.println(
          new String().text + " " + E + " " + floor(PI) + " " + max(MAX_VALUE, 1) + " " + abs(-1) + " " + Math.abs(-1));
      Base Base = new Base();
      Holder<Integer> holder = new Holder<>();
      holder.item = Base.x;
      Entry<Integer, Integer> entry = entry(holder.item, new Base.Nested().x);
      java.util.List<Random> own = java.util.Collections.singletonList(new Random());
      System.out.println(entry + " " + own.get(0).getClass().getName() + " " + Derived.Nested.class.getName());
  }
}

class Random {}

/* expected output
1
11 36 3 1
own String 2.0 3.0 2147483647 777 1
2=3 example.names.Random example.names.NameResolution$Base$Nested
*/
