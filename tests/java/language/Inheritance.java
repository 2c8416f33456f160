import java.util.*;

/** Overriding, hiding, super, covariant results and cloning. */
public class Inheritance {
  abstract static class Animal implements Cloneable {
    String name = "animal";
    int[] shared = {1};

    static String kind() { return "Animal.kind"; }
    private String secret() { return "Animal.secret"; }
    abstract String sound();
    Object self() { return "Animal.self"; }
    String describe() { return sound() + " " + secret() + " " + name + " " + kind() + " " + self(); }

    @Override
    protected Animal clone() throws CloneNotSupportedException { return (Animal) super.clone(); }
  }

  static class Dog extends Animal {
    String name = "dog";

    static String kind() { return "Dog.kind"; }
    String secret() { return "Dog.secret"; }
    String sound() { return "woof"; }
    CharSequence self() { return "Dog.self"; }
  }

  static class Quiet extends Dog {}

  static final class Puppy extends Quiet {
    String name = "puppy";

    String sound() { return super.sound() + "!"; }
    String self() { return "Puppy<" + super.self(); }
    String names() { return name + super.name + ((Animal) this).name + (super.name += "s"); }
  }

  static class Uncloneable {
    Object copy() throws CloneNotSupportedException { return clone(); }
  }

  static class Recent extends LinkedHashMap<String, Integer> {
    @Override
    protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > 2; }

    @Override
    public String toString() { return "recent" + super.toString(); }
  }

  public static void main(String[] args) throws Exception {
    Puppy puppy = new Puppy();
    Animal animal = puppy;
    System.out.println(animal.describe());
    System.out.println(animal.name + " " + puppy.name + " " + animal.kind() + " " + puppy.kind() + " " + animal.secret()
        + " " + puppy.secret() + " " + puppy.names() + " " + puppy.self().length());
    Animal copy = animal.clone();
    copy.shared[0]++;
    copy.name = "copy";
    System.out.println(copy.getClass().getName() + " " + animal.shared[0] + " " + animal.name + " " + ((Dog) copy).name
        + " " + copy.equals(animal) + " "
        + copy.toString().equals("Inheritance$Puppy@" + Integer.toHexString(copy.hashCode())));
    try {
      new Uncloneable().copy();
    } catch (CloneNotSupportedException e) {
      System.out.println(e);
    }
    Map<String, Integer> recent = new Recent();
    for (String key : "a b c".split(" ")) recent.put(key, recent.size());
    System.out.println(recent + " " + new AbstractList<Integer>() {
      public Integer get(int index) { return index * index; }
      public int size() { return 4; }
    });
  }
}

/* expected output
woof! Animal.secret animal Animal.kind Puppy<Dog.self
animal puppy Animal.kind Dog.kind Animal.secret Dog.secret puppydoganimaldogs 14
Inheritance$Puppy 2 animal dogs false true
java.lang.CloneNotSupportedException: Inheritance$Uncloneable
recent{b=1, c=2} [0, 1, 4, 9]
*/
