package shufflelab.zip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Fits a few Huffman codes to a block's symbols, and chooses one for each group. Ties fall as they do in Hadoop. */
final class Bzip2Codes {
  private static final int ROUNDS = 4;
  private static final int UNLIKELY = 15;

  final int[][] lengths;
  final int[] choices;

  Bzip2Codes(int[] symbols, int alphabetSize) {
    int size = symbols.length;
    lengths = new int[size < 200 ? 2 : size < 600 ? 3 : size < 1200 ? 4 : size < 2400 ? 5 : 6][alphabetSize];
    choices = new int[(size + Bzip2.GROUP - 1) / Bzip2.GROUP];
    shareOut(symbols, alphabetSize);
    for (int round = 0; round < ROUNDS; round++) {
      int[][] counts = new int[lengths.length][alphabetSize];
      for (int start = 0; start < size; start += Bzip2.GROUP) {
        int end = Math.min(start + Bzip2.GROUP, size);
        int best = choices[start / Bzip2.GROUP] = cheapest(symbols, start, end);
        for (int i = start; i < end; i++) counts[best][symbols[i]]++;
      }
      for (int code = 0; code < lengths.length; code++) lengths[code] = huffmanLengths(counts[code]);
    }
  }

  int[] words(int code) {
    int[] words = new int[lengths[code].length];
    for (int length = 1, next = 0; length <= Bzip2.MAX_CODE_LENGTH; length++, next *= 2) {
      for (int symbol = 0; symbol < words.length; symbol++) {
        if (lengths[code][symbol] == length) words[symbol] = next++;
      }
    }
    return words;
  }

  /** To begin with, each code favours a stretch of the alphabet that holds an equal share of the symbols. */
  private void shareOut(int[] symbols, int alphabetSize) {
    int[] counts = new int[alphabetSize];
    for (int symbol : symbols) counts[symbol]++;
    int left = symbols.length;
    for (int turn = 0, start = 0; turn < lengths.length; turn++) {
      int code = lengths.length - 1 - turn;
      int end = start;
      int taken = 0;
      while (taken < left / (code + 1) && end < alphabetSize) taken += counts[end++];
      if (end > start + 1 && turn % 2 == 1 && code > 0) taken -= counts[--end];
      Arrays.fill(lengths[code], UNLIKELY);
      Arrays.fill(lengths[code], start, end, 0);
      start = end;
      left -= taken;
    }
  }

  private int cheapest(int[] symbols, int start, int end) {
    int best = 0;
    int bestCost = Integer.MAX_VALUE;
    for (int code = 0; code < lengths.length; code++) {
      int cost = 0;
      for (int i = start; i < end; i++) cost += lengths[code][symbols[i]];
      if (cost <= bestCost) best = code;
      bestCost = Math.min(cost, bestCost);
    }
    return best;
  }

  private static int[] huffmanLengths(int[] counts) {
    List<Node> heap = new ArrayList<>();
    for (int symbol = 0; symbol < counts.length; symbol++)
      push(heap, new Node(Math.max(counts[symbol], 1), 0, symbol, null, null));
    while (heap.size() > 1) {
      Node a = pop(heap);
      Node b = pop(heap);
      push(heap, new Node(a.weight + b.weight, Math.max(a.height, b.height) + 1, -1, a, b));
    }
    if (heap.get(0).height > Bzip2.MAX_CODE_LENGTH)
      return huffmanLengths(Arrays.stream(counts).map(n -> n / 2 + 1).toArray());
    int[] lengths = new int[counts.length];
    heap.get(0).measure(0, lengths);
    return lengths;
  }

  private static void push(List<Node> heap, Node node) {
    heap.add(node);
    for (int at = heap.size() - 1; at > 0 && node.isBefore(heap.get((at - 1) / 2)); at = (at - 1) / 2) {
      Collections.swap(heap, at, (at - 1) / 2);
    }
  }

  private static Node pop(List<Node> heap) {
    Collections.swap(heap, 0, heap.size() - 1);
    Node first = heap.remove(heap.size() - 1);
    for (int at = 0, child = 1; child < heap.size(); at = child, child = 2 * at + 1) {
      if (child + 1 < heap.size() && heap.get(child + 1).isBefore(heap.get(child))) child++;
      if (heap.get(at).isBefore(heap.get(child))) break;
      Collections.swap(heap, at, child);
    }
    return first;
  }

  private record Node(int weight, int height, int symbol, Node left, Node right) {
    boolean isBefore(Node other) {
      return weight != other.weight ? weight < other.weight : height < other.height;
    }

    void measure(int depth, int[] lengths) {
      if (left == null) {
        lengths[symbol] = depth;
      } else {
        left.measure(depth + 1, lengths);
        right.measure(depth + 1, lengths);
      }
    }
  }
}
