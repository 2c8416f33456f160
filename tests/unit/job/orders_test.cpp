// A proven order must agree with its comparator on every pair of keys, and a hostile comparator must not be proven.

#include "core/job/orders/orders.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/job/orders/field_order.h"
#include "core/job/sandbox.h"
#include "core/job/task/codec.h"
#include "tests/unit/job/fixture.h"

namespace shufflelab::job {
namespace {

// Guarded: it normalizes until it meets a wild key. Direct: it has a tie other than 0.
// Pure: it does not normalize.
enum Proof : uint8_t { None, Pure, Whole, Guarded, Direct };

struct Case {
  const char* name;
  Proof proof;
  std::string compare;  // The body of compareTo(Key o).
  std::string members;  // Of the comparator.
  std::string reads;    // At the end of readFields.
};

std::string sourceOf(const Case& test) {
  return R"(import java.io.*; import java.util.*; import org.apache.hadoop.io.*;
public class Key implements WritableComparable<Key> {
  static int calls;
  static final Random RANDOM = new Random(7);
  static final String[] STRINGS = {"", "a", "a\0", "a\0b", "a\1", "ab", "\0", "\u00e9", "\uffff", "\ud83d\ude00",
                                   "a,7", "a,10", "b,-3", "A,+7", ",0,x", "a,2147483647"};
  static final java.util.regex.Pattern COMMA = java.util.regex.Pattern.compile(",");
  static final int[] WEIGHTS = {3, 1};
  static String separator = ",";
  static int number(String s) { return Integer.parseInt(s.split(",")[1]); }
  String s; Text t = new Text(); int i; Long l; DoubleWritable d = new DoubleWritable(); short h; int seen;

  public void write(DataOutput out) throws IOException {
    out.writeUTF(s); t.write(out); out.writeInt(i); out.writeLong(l); d.write(out); out.writeShort(h);
  }
  public void readFields(DataInput in) throws IOException {
    s = in.readUTF(); t.readFields(in); i = in.readInt(); l = in.readLong(); d.readFields(in); h = in.readShort();
    )" + test.reads +
         R"(
  }
  public int compareTo(Key o) { )" +
         test.compare + R"( }

  static class Order extends WritableComparator {
    Order() { super(Key.class, true); }
    )" + test.members +
         R"(
  }
  static Object comparator() { return new Order(); }
  @SafeVarargs static <T> T any(T... all) { return all[RANDOM.nextInt(all.length)]; }
  static Key random() {
    Key key = new Key();
    key.s = any(STRINGS);
    key.t.set(any(STRINGS));
    key.i = any(Integer.MIN_VALUE, -1, 0, 256, 1 << 30, 1 - (1 << 30), (1 << 30) - 1, Integer.MAX_VALUE);
    key.l = any(Long.MIN_VALUE, -1L, 5L, 1L << 40);
    key.d.set(any(-1.5, -0.0, 0.0, 2.0, Double.NaN, Double.POSITIVE_INFINITY));
    key.h = any(Short.MIN_VALUE, (short) 3, Short.MAX_VALUE);
    return key;
  }
})";
}

const auto kCases = std::to_array<Case>({
    {"StringThenInt", Whole, "int c = s.compareTo(o.s); return c != 0 ? c : Integer.compare(o.i, i);"},
    {"LaterFieldFirst", Whole, "if (i != o.i) return i < o.i ? -1 : 1; return -1 * t.compareTo(o.t);"},
    {"EqualsAndBoxes", Whole, "if (!s.equals(o.s)) return -s.compareTo(o.s); return l.compareTo(o.l);"},
    {"RealsAndShorts", Whole, "int c = o.d.compareTo(d); if (c > 0 || c < 0) return c; return h - o.h;"},
    {"TextThenString", Whole, "return t.equals(o.t) ? s.compareTo(o.s) : t.compareTo(o.t);"},
    {"AllEqual", Whole, "return 0;"},
    {"ObjectForm", Whole, "return s.compareTo(o.s);",
     "public int compare(WritableComparable a, WritableComparable b) { return b.compareTo(a); }"},
    {"RawForm", Whole, "return Long.compare(l, o.l);",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) { return -super.compare(a, i, m, b, j, n); }"},
    {"Subtracts", Guarded, "return i - o.i;"},
    {"SubtractsLongs", Guarded, "int c = s.compareTo(o.s); return c == 0 ? (int) (o.l - l) : c;"},
    {"IsNeverZeroOnReals", Direct, "return i != o.i ? i - o.i : d.get() >= o.d.get() ? -1 : 1;"},
    {"CutsALong", Whole, "return Integer.compare((int) (long) l, (int) (long) o.l);"},
    {"ComparesARealWithAConstant", Pure, "return d.get() > 0.5 ? 1 : 0;"},
    {"ScalesAnAnswer", Pure, "return s.compareTo(o.s) * 100000;"},
    {"TestsAnAnswerForOne", Pure, "return s.compareTo(o.s) == 1 ? 1 : 0;"},
    {"IsNeverZero", Direct, "return i < o.i ? -1 : 1;"},
    {"IsNotTransitive", Pure, "return i < o.i || h < o.h ? -1 : i == o.i && h == o.h ? 0 : 1;"},
    {"MixesFields", Pure, "return Integer.compare(i, o.h);"},
    {"ComparesRealsByOperator", Guarded, "return d.get() < o.d.get() ? -1 : d.get() > o.d.get() ? 1 : 0;"},
    {"ComparesBoxesByIdentity", None, "return l == o.l ? 0 : l.compareTo(o.l);"},
    {"ComparesTextAsString", Whole, "return t.toString().compareTo(o.t.toString());"},
    {"SplitsAndParses", Guarded, R"(String[] x = t.toString().split(","), y = o.t.toString().split(",");
      int c = x[0].compareTo(y[0]); return c != 0 ? c : Integer.valueOf(y[1]).compareTo(Integer.valueOf(x[1]));)"},
    {"SubtractsParsedNumbers", Guarded, "return number(s) - number(o.s);"},
    {"ParsesReals", Guarded,
     "return Double.compare(Double.parseDouble(COMMA.split(o.s)[1]), Double.parseDouble(COMMA.split(s)[1]));"},
    {"CutsAtAnIndex", Guarded,
     "return s.substring(0, s.indexOf(',')).toLowerCase().compareTo(o.s.substring(0, "
     "o.s.indexOf(',')).toLowerCase());"},
    {"LengthFirst", Whole,
     "return t.getLength() != o.t.getLength() ? t.getLength() - o.t.getLength() : t.compareTo(o.t);"},
    {"Calculates", Whole,
     "int c = Long.compare(i * 3000000000L + h, o.i * 3000000000L + o.h); return c != 0 ? c : Integer.compare(-i, "
     "-o.i);"},
    {"Divides", Guarded, "return Double.compare(Math.abs(d.get()) * (7 / i), Math.abs(o.d.get()) * (7 / o.i));"},
    {"ThrowsForWhatItIgnores", Guarded, "number(s); return Integer.compare(i, o.i);"},
    {"CatchesWhatItThrows", Guarded,
     "try { return Integer.compare(number(s), number(o.s)); } catch (RuntimeException e) { return 1; }"},
    {"ReadsRawBytes", Whole, "return 0;",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ return -compareBytes(a, i + 2, readUnsignedShort(a, i), b, j + 2, readUnsignedShort(b, j)); }"},
    {"WrapsRawBytes", Whole, "return 0;",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ return Long.compare(java.nio.ByteBuffer.wrap(a, i, m).getLong(), "
     "java.nio.ByteBuffer.wrap(b, j, n).getLong()); }"},
    {"AsksHadoopsComparator", Whole, "return 0;",
     "static final WritableComparator INTS = new IntWritable.Comparator(); "
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ return INTS.compare(a, i + m - 4, 4, b, j + n - 4, 4); }"},
    {"ReadsPastItsKey", Guarded, "return 0;",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ return Integer.compare(readInt(a, i + 28), readInt(b, j + 28)); }"},
    {"ReadsTheWholeArray", None, "return 0;",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ return new String(a).compareTo(new String(b)); }"},
    {"ReadsTheArraysLength", None, "return 0;",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ return a.length - b.length; }"},
    {"ChangesRawBytes", None, "return 0;",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ a[i] = 0; return a[i + 1] - b[j + 1]; }"},
    {"ReadsABufferTwice", None, "return 0;",
     "public int compare(byte[] a, int i, int m, byte[] b, int j, int n) "
     "{ var x = java.nio.ByteBuffer.wrap(a, i, m); var y = java.nio.ByteBuffer.wrap(b, j, n); "
     "x.getInt(); y.getInt(); return Integer.compare(x.getInt(), y.getInt()); }"},
    {"DerivesUnequally", Pure, "return s.trim().compareTo(o.s);"},
    {"CutsBySomethingOfTheOther", Pure, "return s.substring(o.h).compareTo(o.s.substring(h));"},
    {"CutsByAnAnswer", Pure,
     "int c = Integer.compare(i, o.i) * Integer.compare(i, o.i); return s.substring(c).compareTo(o.s.substring(c));"},
    {"BranchesOnOneKey", Pure, "return s.isEmpty() ? -1 : s.compareTo(o.s);"},
    {"SplitsAtAVariable", None, "return s.split(separator)[0].compareTo(o.s.split(separator)[0]);"},
    {"LooksInATable", None, "return WEIGHTS[i & 1] - WEIGHTS[o.i & 1];"},
    {"ShowsAnArraysIdentity", None,
     R"(return String.valueOf((Object) s.split(",")).compareTo(String.valueOf((Object) o.s.split(",")));)"},
    {"IgnoresCase", Pure, "return s.compareToIgnoreCase(o.s);"},
    {"PutsAMarkFirst", Pure,
     R"(if (t.equals(o.t)) return 0; return t.toString().equals("a") ? -1 : t.compareTo(o.t);)"},
    {"CountsOnOnePath", None, "if (s.isEmpty() && i * 2 > o.h) calls++; return s.compareToIgnoreCase(o.s);"},
    {"CountsWhatItCatches", None, "try { return number(s) - o.i; } catch (RuntimeException e) { return calls++; }"},
    {"ReturnsLeftovers", None, "return s.isEmpty() ? seen : 0;"},
    {"Counts", None, "calls++; return Integer.compare(i, o.i);"},
    {"Prints", None, "System.out.print(1); return Integer.compare(i, o.i);"},
    {"ChangesAKey", None, "int c = Integer.compare(i, o.i); seen = 1; return c;"},
    {"ReadsLeftovers", None, "return seen == 0 ? Integer.compare(i, o.i) : 0;"},
    {"Throws", None, "if (i == o.i) throw new IllegalStateException(); return Integer.compare(i, o.i);"},
    {"HasState", None, "return 0;",
     "boolean up; public int compare(WritableComparable a, WritableComparable b) { return up ? 0 : a.compareTo(b); }"},
    {"ReadsMoreThanItWrote", None, "return Integer.compare(i, o.i);", "", "seen = in.readInt();"},
    {"ChangesWhatItRead", None, "return Integer.compare(i, o.i);", "", "i = h;"},
});

// Nothing if it throws.
std::optional<int> signOf(shuffle::KeyOrder& order, shuffle::ByteView a, shuffle::ByteView b) {
  try {
    return std::clamp(order.compare(a, b), -1, 1);
  } catch (const java::JavaThrow&) {
    return std::nullopt;
  }
}

class Orders : public testing::TestWithParam<Case> {};

TEST_P(Orders, AreProvenOnlyIfTheyAgree) {
  const auto program = compile({{"Key.java", sourceOf(GetParam())}});
  MemoryFileSystem files;
  Sandbox sandbox(files, {}, std::nullopt);
  java::Vm vm(program->image(), sandbox, {});
  java::Class& type = vm.image().classNamed("Key");
  vm.initialize(type);
  const java::Handle comparator(vm, vm.call(vm.image().method("Key", "comparator"), {}).ref);
  const auto proven = orderOf(vm, *comparator.get(), type, true);
  const Proof proof = GetParam().proof;
  ASSERT_EQ(dynamic_cast<FieldOrder*>(proven.get()) != nullptr, proof > Pure);
  ASSERT_EQ(proven->isPure(), proof == Pure);
  ASSERT_EQ(proven->normalizes(), proof == Whole || proof == Guarded);
  if (proof <= Pure) return;

  Codec codec(vm, type, nullptr);
  std::vector<shuffle::Bytes> keys;
  while (keys.size() < 120) {
    const shuffle::ByteView key = codec.write(*vm.call(vm.image().method("Key", "random"), {}).ref);
    keys.emplace_back(key.begin(), key.end());
  }
  const auto plain = orderOf(vm, *comparator.get(), type, false);
  std::vector<std::pair<shuffle::ByteView, shuffle::Bytes>> tame;
  for (const auto& key : keys) {
    const auto fresh = orderOf(vm, *comparator.get(), type, true);
    shuffle::Bytes scratch;
    const shuffle::ByteView normal = fresh->normalize(key, scratch);
    if (fresh->tie()) tame.emplace_back(key, shuffle::Bytes(normal.begin(), normal.end()));
  }
  ASSERT_GT(tame.size(), 10U);
  if (proof != Direct) EXPECT_EQ(tame.size() == keys.size(), proof == Whole);
  for (const auto& [a, left] : tame) {
    for (const auto& [b, right] : tame) {
      const int order = left == right ? proven->tie().value_or(0) : shuffle::compareBytes(left, right);
      ASSERT_EQ(std::clamp(order, -1, 1), signOf(*plain, a, b));
    }
  }
  for (const auto& a : keys) {
    for (const auto& b : keys) ASSERT_EQ(signOf(*proven, a, b), signOf(*plain, a, b));
  }
}

INSTANTIATE_TEST_SUITE_P(Comparators, Orders, testing::ValuesIn(kCases),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace shufflelab::job
