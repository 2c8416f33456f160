import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;

/** Literals, escapes, text blocks, unusual names, and annotations in every place. */
public class LexicalForms {
  @Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER})
  @interface Mark {
    String[] value() default {};

    int LEVEL = 3;
  }

  @SuppressWarnings({"unused", "all",})
  @Deprecated(since = "1")
  static <@Mark T> @Mark("a") int count(final java.util.@Mark List<@Mark ? extends T> items, int @Mark ... more)[] {
    return new @Mark int @Mark [] {items.size(), more.length};
  };

  public static void main(String args[]) {
    System.out.println(0x7fff_ffff + " " + 0xFFFFFFFF + " " + 017 + " " + 0b1010 + " " + -2147483648 + " " + 0xFFFFFFFFL
        + " " + -9223372036854775808L + " " + 1. + " " + .5e1 + " " + 1_0.0_1f + " " + 0x1.8p1 + " " + 3d + " " + 1e+2F
        + " " + 0xE + 1);
    for (char c : "\b\t\n\f\r\s\"\'\\\0\77\377\400\u4e2d😀".toCharArray()) System.out.print((int) c + " ");
    System.out.println('\u0041' + "" + '"' + '\'' + "// not a comment" + /* nor "this" */ "\\".length());
    int 计数 = 1, café = 2, $ = 3, _x = 4, \u0061b = 5;
    int record = 6, var = 7, yield = 8, sealed = 9, permits = 10, non = 11, module = 12, when = 13;
    System.out.println(计数 + café + $ + _x + ab + record + var + yield + (non-sealed) + permits + module + when);
    System.out.println(ab - -ab + " " + (ab+++ab) + " " + (ab-->0) + " " + (ab>>1>>>1) + " " + (ab<record==var>yield));
    String block = """
        first "quoted"
          indented\tand \
        joined\s

        \"""
      """;
    System.out.println(block.replace(' ', '.') + """
        end""");
    int[] a = {1}, b[] = {{2}}, c = {,};
    System.out.println(a[0] + b[0][0] + c.length + count(List.of(1), 2, 3)[1] + Mark.LEVEL);
    http://example
    System.out.println("a label and a comment");
  }
}

/* expected output
2147483647 -1 15 10 -2147483648 4294967295 -9223372036854775808 1.0 5.0 10.01 3.0 3.0 100.0 141
8 9 10 12 13 32 34 39 92 0 63 255 32 48 20013 55357 56832 A"'// not a comment1
73
10 11 true 1 false
..first."quoted"
....indented	and...joined.

.."""
end
8
a label and a comment
*/
