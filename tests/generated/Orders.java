import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobConf;

/** Comparators, for sorting and grouping alike. */
@SuppressWarnings({"rawtypes", "unchecked"})
final class Orders {
  private Orders() {}

  /** Starts from the key class's own order, whatever that class is. */
  abstract static class Derived extends WritableComparator {
    private WritableComparator natural;

    abstract int derive(int order, int firstHash, int secondHash);

    public void setConf(Configuration conf) {
      if (conf != null) natural = get(new JobConf(conf).getMapOutputKeyClass().asSubclass(WritableComparable.class));
    }

    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      int order = natural.compare(a, aStart, aLength, b, bStart, bLength);
      return derive(order, hashBytes(a, aStart, aLength), hashBytes(b, bStart, bLength));
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return derive(a.compareTo(b), a.hashCode(), b.hashCode());
    }
  }

  public static class Reversed extends Derived {
    int derive(int order, int firstHash, int secondHash) {
      return -order;
    }
  }

  public static class AllEqual extends Derived {
    int derive(int order, int firstHash, int secondHash) {
      return 0;
    }
  }

  public static class AlwaysLess extends Derived {
    int derive(int order, int firstHash, int secondHash) {
      return -1;
    }
  }

  public static class NeverZero extends Derived {
    int derive(int order, int firstHash, int secondHash) {
      return order < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
    }
  }

  /** Rock, paper, scissors. */
  public static class Cyclic extends Derived {
    int derive(int order, int firstHash, int secondHash) {
      return Math.floorMod((long) firstHash - secondHash + 1, 3) - 1;
    }
  }

  /** Its answers depend on every call that it has had. */
  public static class Moody extends Derived {
    private int mood;

    int derive(int order, int firstHash, int secondHash) {
      mood = mood * 31 + firstHash - 7 * secondHash + 1;
      return mood % 5 == 0 ? 1 - order : order;
    }
  }

  /** Has only the raw form, which the old API's grouping passes by. */
  public static class RawBytes extends WritableComparator {
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return compareBytes(a, aStart, aLength, b, bStart, bLength);
    }
  }

  public static class TextDescending extends Text.Comparator {
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return -super.compare(a, aStart, aLength, b, bStart, bLength);
    }
  }

  public static class TextAsString extends WritableComparator {
    public TextAsString() {
      super(Text.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return a.toString().compareTo(b.toString());
    }
  }

  public static class TextFirstField extends WritableComparator {
    public TextFirstField() {
      super(Text.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return a.toString().split(":", -1)[0].compareTo(b.toString().split(":", -1)[0]);
    }
  }

  public static class IntDescending extends WritableComparator {
    public IntDescending() {
      super(IntWritable.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return -super.compare(a, b);
    }
  }

  /** Reads the first four bytes of any key that has them. */
  public static class LeadingInt extends WritableComparator {
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return Integer.compare(readInt(a, aStart), readInt(b, bStart));
    }
  }

  public static class DoubleDescending extends WritableComparator {
    public DoubleDescending() {
      super(DoubleWritable.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return Double.compare(((DoubleWritable) b).get(), ((DoubleWritable) a).get());
    }
  }

  public static class PairFirst extends WritableComparator {
    public PairFirst() {
      super(Keys.Pair.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      int left = ((Keys.Pair) a).first;
      int right = ((Keys.Pair) b).first;
      return left == right ? 0 : left < right ? -1 : 1;
    }
  }

  /** Changes the keys that it is given. */
  public static class PairHalving extends WritableComparator {
    public PairHalving() {
      super(Keys.Pair.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      ((Keys.Pair) a).second /= 2;
      return a.compareTo(b);
    }
  }

  public static class EventName extends WritableComparator {
    public EventName() {
      super(Keys.Event.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return ((Keys.Event) a).getName().compareTo(((Keys.Event) b).getName());
    }
  }

  public static class NestedNameAndYear extends WritableComparator {
    public NestedNameAndYear() {
      super(Keys.Nested.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      Keys.Nested left = (Keys.Nested) a;
      Keys.Nested right = (Keys.Nested) b;
      int order = left.name.toString().compareTo(right.name.toString());
      return order != 0 ? order : Integer.compare(right.year.get(), left.year.get());
    }
  }
}
