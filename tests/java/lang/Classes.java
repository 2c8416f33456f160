import static support.Outcomes.*;

import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;

public class Classes {
  interface Marker {}

  enum Shade {
    LIGHT {},
    DARK
  }

  record Point(int x) {}

  static class Lazy {
    static {
      System.out.println("initialized");
    }
  }

  static class Sheep implements Cloneable, Serializable {
    long age = 3;
    int[] wool = {1};

    Sheep copy() throws CloneNotSupportedException {
      return (Sheep) clone();
    }
  }

  static void describe(Class<?> type) {
    System.out.println(type + " | " + type.getSimpleName() + " | " + type.getCanonicalName() + " | "
        + type.getTypeName() + " | " + type.getPackageName() + " | " + type.getSuperclass() + " | "
        + type.getEnclosingClass() + " | " + Modifier.toString(type.getModifiers()) + " | " + type.isEnum() + " "
        + type.isRecord() + " " + type.isMemberClass() + " " + type.isLocalClass() + " " + type.isAnonymousClass());
  }

  public static void main(String[] args) throws Exception {
    class Local {}
    Class<?>[] types = {
      Object.class, int.class, void.class, int[][].class, Sheep[].class, Map.Entry.class, Sheep.class, Point.class,
      Local.class, new Object() {}.getClass(), Marker.class, Thread.State.class
    };
    for (Class<?> type : types) describe(type);
    for (Class<?> to : new Class<?>[] {Object.class, Object[].class, Serializable.class, Serializable[].class}) {
      String row = "";
      for (Class<?> from : types) row += to.isAssignableFrom(from) ? "x" : ".";
      System.out.println(row);
    }
    show(() -> Arrays.toString(Sheep.class.getInterfaces()));
    show(() -> Class.forName("Classes$Lazy", false, Classes.class.getClassLoader()));
    show(() -> Class.forName("Classes$Lazy"));
    show(() -> Class.forName("[[Ljava.lang.String;") == String[][].class && Class.forName("[J") == long[].class);
    show(() -> Class.forName("Classes.Lazy"));
    show(() -> Class.forName("int"));
    show(() -> Integer.class.cast("text"));
    show(() -> String.class.asSubclass(Number.class));

    show(() -> Shade.LIGHT.getDeclaringClass() + " " + Shade.LIGHT.getClass().isEnum());
    show(() -> Arrays.toString(Shade.class.getEnumConstants()) + Shade.LIGHT.compareTo(Shade.valueOf("DARK")));
    show(() -> Shade.valueOf("dark"));
    show(() -> Shade.valueOf(null));

    Sheep sheep = new Sheep();
    Sheep copy = sheep.copy();
    System.out.println((copy != sheep) + " " + copy.age + " " + (copy.wool == sheep.wool) + " " + sheep.wool.clone()[0]);
    show(() -> new Classes().clone());
    System.out.println(sheep.toString().equals("Classes$Sheep@" + Integer.toHexString(System.identityHashCode(sheep))));
  }
}

/* expected output
class java.lang.Object | Object | java.lang.Object | java.lang.Object | java.lang | null | null | public | false false false false false
int | int | int | int | java.lang | null | null | public abstract final | false false false false false
void | void | void | void | java.lang | null | null | public abstract final | false false false false false
class [[I | int[][] | int[][] | int[][] | java.lang | class java.lang.Object | null | public abstract final | false false false false false
class [LClasses$Sheep; | Sheep[] | Classes.Sheep[] | Classes$Sheep[] |  | class java.lang.Object | null | abstract final | false false false false false
interface java.util.Map$Entry | Entry | java.util.Map.Entry | java.util.Map$Entry | java.util | null | interface java.util.Map | public abstract static interface | false false true false false
class Classes$Sheep | Sheep | Classes.Sheep | Classes$Sheep |  | class java.lang.Object | class Classes | static | false false true false false
class Classes$Point | Point | Classes.Point | Classes$Point |  | class java.lang.Record | class Classes | static final | false true true false false
class Classes$1Local | Local | null | Classes$1Local |  | class java.lang.Object | class Classes |  | false false false true false
class Classes$1 |  | null | Classes$1 |  | class java.lang.Object | class Classes |  | false false false false true
interface Classes$Marker | Marker | Classes.Marker | Classes$Marker |  | null | class Classes | abstract static interface | false false true false false
class java.lang.Thread$State | State | java.lang.Thread.State | java.lang.Thread$State | java.lang | class java.lang.Enum | class java.lang.Thread | public static final | true false true false false
x..xxxxxxxxx
...xx.......
...xx.x....x
...xx.......
[interface java.lang.Cloneable, interface java.io.Serializable]
class Classes$Lazy
initialized
class Classes$Lazy
true
java.lang.ClassNotFoundException: Classes.Lazy
java.lang.ClassNotFoundException: int
java.lang.ClassCastException: Cannot cast java.lang.String to java.lang.Integer
java.lang.ClassCastException: class java.lang.String
class Classes$Shade false
[LIGHT, DARK]-1
java.lang.IllegalArgumentException: No enum constant Classes.Shade.dark
java.lang.NullPointerException: Name is null
true 3 true 1
java.lang.CloneNotSupportedException: Classes
true
*/
