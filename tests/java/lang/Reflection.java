import static support.Outcomes.*;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

class Account implements Comparable<Account> {
  static final int LIMIT = 100;
  static String bank = "first";
  private final String owner;
  public short branch = -2;
  protected double balance;
  char grade = 'A';

  private Account() {
    this("nobody", 0);
  }

  public Account(String owner, double balance) {
    if (balance < 0) throw new IllegalArgumentException("overdrawn");
    this.owner = owner;
    this.balance = balance;
  }

  public double add(long amount, float fee, boolean twice, String note) {
    return balance += (amount - fee) * (twice ? 2 : 1) + note.length();
  }

  private static byte negate(byte value) {
    return (byte) -value;
  }

  public int compareTo(Account other) {
    return Double.compare(balance, other.balance);
  }

  public String toString() {
    return owner + ":" + balance;
  }
}

public class Reflection {
  abstract static class Shape {}

  class Inner {}

  public static void main(String[] args) throws Exception {
    Constructor<Account> hidden = Account.class.getDeclaredConstructor();
    show(() -> hidden.newInstance());
    hidden.setAccessible(true);
    show(() -> hidden + " " + hidden.newInstance());
    Constructor<Account> open = Account.class.getConstructor(String.class, double.class);
    Account account = open.newInstance("ann", 'd');
    show(() -> open.newInstance("bo"));
    show(() -> open.newInstance("bo", "1"));
    try {
      open.newInstance("bo", -1);
    } catch (InvocationTargetException e) {
      System.out.println(e + " " + e.getCause());
    }
    show(() -> Account.class.getConstructor());
    show(() -> Account.class.getMethod("add", int.class, String[].class));
    show(() -> Shape.class.newInstance());
    show(() -> Inner.class.newInstance());
    show(() -> Inner.class.getDeclaredConstructor());
    show(() -> StringBuilder.class.newInstance().append("made"));

    for (Field field : Account.class.getDeclaredFields()) {
      field.setAccessible(true);
      System.out.println(field + " = " + field.get(account));
    }
    Field owner = Account.class.getDeclaredField("owner");
    show(() -> owner.get(account));
    owner.setAccessible(true);
    owner.set(account, "cy");
    Field balance = Account.class.getDeclaredField("balance");
    balance.setInt(account, 7);
    Account.class.getDeclaredField("bank").set(null, "second");
    System.out.println(account + " " + Account.bank + " " + Account.class.getField("branch").getLong(account));
    show(() -> balance.getInt(account));
    show(() -> balance.get("text"));
    show(() -> { owner.set(account, 5); return null; });
    show(() -> { balance.set(account, null); return null; });
    show(() -> { Account.class.getDeclaredField("LIMIT").set(null, 5); return null; });
    show(() -> Account.class.getField("balance"));

    Method add = Account.class.getMethod("add", long.class, float.class, boolean.class, String.class);
    show(() -> add + " " + add.invoke(account, 10, 0.5f, true, "abc"));
    show(() -> add.invoke(account, 10, 0.5, true, "abc"));
    Method negate = Account.class.getDeclaredMethod("negate", byte.class);
    negate.setAccessible(true);
    show(() -> negate.invoke(null, (byte) 5));
    show(() -> Object.class.getMethod("toString").invoke(account));
    show(() -> String.class.getMethod("length").invoke("four"));
    show(() -> Comparable.class.getMethod("compareTo", Object.class).invoke(account, hidden.newInstance()));
    show(() -> Comparable.class.getMethod("compareTo", Object.class).invoke(account, "text"));

    Object grid = Array.newInstance(short.class, 2, 3);
    Array.set(Array.get(grid, 1), 2, (byte) -4);
    System.out.println(Arrays.deepToString((Object[]) grid) + Array.getDouble(Array.get(grid, 1), 2));
    show(() -> Array.get(grid, 2));
    show(() -> Array.getLength("text"));
    show(() -> Array.newInstance(String.class, -1));
    show(() -> Array.newInstance(void.class, 1));
    show(() -> { Array.set(grid, 0, "text"); return null; });
    show(() -> { Array.set(new int[1], 0, 1L); return null; });
  }
}

/* expected output
java.lang.IllegalAccessException: class Reflection cannot access a member of class Account with modifiers "private"
private Account() nobody:0.0
java.lang.IllegalArgumentException: wrong number of arguments: 1 expected: 2
java.lang.IllegalArgumentException: argument type mismatch
java.lang.reflect.InvocationTargetException java.lang.IllegalArgumentException: overdrawn
java.lang.NoSuchMethodException: Account.<init>()
java.lang.NoSuchMethodException: Account.add(int,[Ljava.lang.String;)
java.lang.InstantiationException
java.lang.InstantiationException: Reflection$Inner
java.lang.NoSuchMethodException: Reflection$Inner.<init>()
made
static final int Account.LIMIT = 100
static java.lang.String Account.bank = first
private final java.lang.String Account.owner = ann
public short Account.branch = -2
protected double Account.balance = 100.0
char Account.grade = A
java.lang.IllegalAccessException: class Reflection cannot access a member of class Account with modifiers "private final"
cy:7.0 second -2
java.lang.IllegalArgumentException: Attempt to get double field "Account.balance" with illegal data type conversion to int
java.lang.IllegalArgumentException: Can not get double field Account.balance on java.lang.String
java.lang.IllegalArgumentException: Can not set final java.lang.String field Account.owner to java.lang.Integer
java.lang.IllegalArgumentException: Can not set double field Account.balance to null value
java.lang.IllegalAccessException: Can not set static final int field Account.LIMIT to java.lang.Integer
java.lang.NoSuchFieldException: balance
public double Account.add(long,float,boolean,java.lang.String) 29.0
java.lang.IllegalArgumentException: argument type mismatch
-5
cy:29.0
4
1
java.lang.reflect.InvocationTargetException
[[0, 0, 0], [0, 0, -4]]-4.0
java.lang.ArrayIndexOutOfBoundsException
java.lang.IllegalArgumentException: Argument is not an array
java.lang.NegativeArraySizeException: -1
java.lang.IllegalArgumentException
java.lang.IllegalArgumentException: array element type mismatch
java.lang.IllegalArgumentException: argument type mismatch
*/
