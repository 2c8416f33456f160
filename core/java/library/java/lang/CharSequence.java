package java.lang;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A readable sequence of chars. */
public interface CharSequence {
  int length();

  char charAt(int index);

  CharSequence subSequence(int start, int end);

  String toString();

  default boolean isEmpty() { return length() == 0; }

  default IntStream chars() { return IntStream.range(0, length()).map(index -> charAt(index)); }

  default IntStream codePoints() {
    int[] codePoints = new int[length()];
    int count = 0;
    for (int index = 0; index < codePoints.length; count++) {
      codePoints[count] = Character.codePointAt(this, index);
      index += Character.charCount(codePoints[count]);
    }
    return Arrays.stream(codePoints, 0, count);
  }

  static int compare(CharSequence first, CharSequence second) {
    return String.copyOf(first, 0, first.length()).compareTo(String.copyOf(second, 0, second.length()));
  }
}
