import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Comparator;
import org.apache.hadoop.io.*;

/** Key classes as people write them, the mistakes included. */
final class Keys {
  private Keys() {}

  abstract static class TwoInts<T> implements WritableComparable<T> {
    int first;
    int second;

    TwoInts<T> with(int first, int second) {
      this.first = first;
      this.second = second;
      return this;
    }

    public void write(DataOutput out) throws IOException {
      out.writeInt(first);
      out.writeInt(second);
    }

    public void readFields(DataInput in) throws IOException {
      first = in.readInt();
      second = in.readInt();
    }

    public int hashCode() {
      return first * 157 + second;
    }

    public String toString() {
      return first + "," + second;
    }
  }

  public static class Pair extends TwoInts<Pair> {
    public int compareTo(Pair other) {
      if (first != other.first) return first < other.first ? -1 : 1;
      return Integer.compare(other.second, second);
    }
  }

  /** Its differences overflow. */
  public static class Subtracted extends TwoInts<Subtracted> {
    public int compareTo(Subtracted other) {
      return first != other.first ? first - other.first : second - other.second;
    }
  }

  public static class HalfCompared extends TwoInts<HalfCompared> {
    public int compareTo(HalfCompared other) {
      return Integer.compare(second, other.second);
    }
  }

  public static class NeverEqual extends TwoInts<NeverEqual> {
    public int compareTo(NeverEqual other) {
      if (first == other.first) return second > other.second ? 1 : -1;
      return first > other.first ? 1 : -1;
    }
  }

  public static class Crossed extends TwoInts<Crossed> {
    public int compareTo(Crossed other) {
      int order = Integer.compare(first, other.first);
      return order != 0 ? order : Integer.compare(second, other.first);
    }
  }

  public static class TwoWay extends TwoInts<TwoWay> {
    public int compareTo(TwoWay other) {
      if (first != other.first) return Integer.compare(first, other.first);
      return first % 2 == 0 ? Integer.compare(second, other.second) : Integer.compare(other.second, second);
    }
  }

  /** Reading a key leaves a part of the one that was read before. */
  public static class Stale extends TwoInts<Stale> {
    public void readFields(DataInput in) throws IOException {
      first = in.readInt();
      int read = in.readInt();
      if (read % 3 != 0) second = read;
    }

    public int compareTo(Stale other) {
      return first != other.first ? Integer.compare(first, other.first) : Integer.compare(second, other.second);
    }
  }

  public static class Swapped extends TwoInts<Swapped> {
    public void readFields(DataInput in) throws IOException {
      second = in.readInt();
      first = -in.readInt();
    }

    public int compareTo(Swapped other) {
      return first != other.first ? Integer.compare(first, other.first) : Integer.compare(second, other.second);
    }
  }

  /** Its registered comparator takes the numbers as unsigned, and its compareTo does not. */
  public static class Registered extends TwoInts<Registered> {
    static {
      WritableComparator.define(Registered.class, new WritableComparator(Registered.class) {
        public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
          return compareBytes(a, aStart, aLength, b, bStart, bLength);
        }
      });
    }

    public int compareTo(Registered other) {
      return first != other.first ? Integer.compare(first, other.first) : Integer.compare(second, other.second);
    }
  }

  abstract static class NameAndTime<T> implements WritableComparable<T> {
    String name;
    long time;

    NameAndTime<T> with(String name, long time) {
      this.name = name;
      this.time = time;
      return this;
    }

    String getName() {
      return name;
    }

    public void write(DataOutput out) throws IOException {
      out.writeUTF(name);
      out.writeLong(time);
    }

    public void readFields(DataInput in) throws IOException {
      name = in.readUTF();
      time = in.readLong();
    }

    public int hashCode() {
      return name.hashCode();
    }

    public String toString() {
      return name + "@" + time;
    }
  }

  public static class Event extends NameAndTime<Event> {
    public int compareTo(Event other) {
      int order = getName().compareTo(other.getName());
      if (order == 0) order = -Long.compare(time, other.time);
      return order;
    }
  }

  public static class Truncated extends NameAndTime<Truncated> {
    public int compareTo(Truncated other) {
      return name.equals(other.name) ? (int) (time - other.time) : name.compareTo(other.name);
    }
  }

  public static class Caseless extends NameAndTime<Caseless> {
    public int compareTo(Caseless other) {
      int order = name.compareToIgnoreCase(other.name);
      return order != 0 ? order : Long.valueOf(time).compareTo(other.time);
    }
  }

  public static class Chained extends NameAndTime<Chained> {
    private static final Comparator<Chained> ORDER =
        Comparator.<Chained>comparingLong(key -> key.time).reversed().thenComparing(Chained::getName);

    public void write(DataOutput out) throws IOException {
      WritableUtils.writeVLong(out, time);
      Text.writeString(out, name);
    }

    public void readFields(DataInput in) throws IOException {
      time = WritableUtils.readVLong(in);
      name = Text.readString(in);
    }

    public int compareTo(Chained other) {
      return ORDER.compare(this, other);
    }
  }

  public static class Nested implements WritableComparable<Nested> {
    final Text name = new Text();
    final IntWritable year = new IntWritable();
    final DoubleWritable amount = new DoubleWritable();

    Nested with(String name, int year, double amount) {
      this.name.set(name);
      this.year.set(year);
      this.amount.set(amount);
      return this;
    }

    public void write(DataOutput out) throws IOException {
      name.write(out);
      year.write(out);
      amount.write(out);
    }

    public void readFields(DataInput in) throws IOException {
      name.readFields(in);
      year.readFields(in);
      amount.readFields(in);
    }

    public int compareTo(Nested other) {
      int order = name.compareTo(other.name);
      if (order == 0) order = year.compareTo(other.year);
      if (order == 0) order = -1 * amount.compareTo(other.amount);
      return order;
    }

    public int hashCode() {
      return name.hashCode() * 163 + year.hashCode();
    }

    public String toString() {
      return name + "/" + year + "/" + amount;
    }
  }

  /** To its operators NaN equals everything, and the two zeros are the same. */
  public static class Scored implements WritableComparable<Scored> {
    double score;
    boolean flag;
    char letter;
    byte level;

    Scored with(double score, int bits) {
      this.score = score;
      flag = bits % 2 == 0;
      letter = (char) (bits * 20011);
      level = (byte) (bits * 77);
      return this;
    }

    public void write(DataOutput out) throws IOException {
      out.writeByte(level);
      out.writeChar(letter);
      out.writeBoolean(flag);
      out.writeDouble(score);
    }

    public void readFields(DataInput in) throws IOException {
      level = in.readByte();
      letter = in.readChar();
      flag = in.readBoolean();
      score = in.readDouble();
    }

    public int compareTo(Scored other) {
      if (score > other.score) return -1;
      if (score < other.score) return 1;
      if (flag != other.flag) return flag ? 1 : -1;
      return level != other.level ? level - other.level : letter - other.letter;
    }

    public int hashCode() {
      return Double.hashCode(score);
    }

    public String toString() {
      return score + " " + flag + " " + (int) letter + " " + level;
    }
  }

  public static class LongestFirst extends Text {
    LongestFirst with(String text) {
      set(text);
      return this;
    }

    public int compareTo(BinaryComparable other) {
      return getLength() != other.getLength() ? other.getLength() - getLength() : super.compareTo(other);
    }
  }
}
