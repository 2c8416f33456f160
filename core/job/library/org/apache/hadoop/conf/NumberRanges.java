package org.apache.hadoop.conf;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The work of Configuration.IntegerRanges. */
abstract class NumberRanges implements Iterable<Integer> {
  private record Range(int first, int last) {}

  private final List<Range> ranges = new ArrayList<>();

  NumberRanges(String text) {
    for (String part : text.split(",")) {
      if (part.isEmpty()) continue;
      String[] ends = part.split("-", -1);
      if (ends.length > 2) throw new IllegalArgumentException("integer range badly formed: " + part.trim());
      int first = number(ends[0], 0);
      int last = ends.length == 1 ? first : number(ends[1], Integer.MAX_VALUE);
      if (first > last)
        throw new IllegalArgumentException("IntegerRange from " + first + " to " + last + " is invalid");
      ranges.add(new Range(first, last));
    }
  }

  public boolean isIncluded(int value) {
    return ranges.stream().anyMatch(range -> range.first <= value && value <= range.last);
  }

  public boolean isEmpty() {
    return ranges.isEmpty();
  }

  public int getRangeStart() {
    return isEmpty() ? -1 : ranges.get(0).first;
  }

  public Iterator<Integer> iterator() {
    return ranges.stream().flatMap(range -> IntStream.rangeClosed(range.first, range.last).boxed()).iterator();
  }

  public String toString() {
    return ranges.stream().map(range -> range.first + "-" + range.last).collect(Collectors.joining(","));
  }

  private static int number(String text, int ifBlank) {
    return text.isBlank() ? ifBlank : Integer.parseInt(text.trim());
  }
}
