import java.util.ArrayList;
import java.util.List;

/** Keeps objects of every shape in every kind of root, amid enough garbage for several collections. */
public class Collector {
  static class Node {
    int tag;
    Node next;
    long weight;
    Object payload;
  }

  static class Branch extends Node {
    Node[] children = new Node[3];
  }

  static Node kept;

  static Object payload(int i) {
    return switch (i % 4) {
      case 0 -> "text " + i;
      case 1 -> "\u4e2d" + i;
      case 2 -> new long[i % 700];
      default -> new String[] {"in array " + i};
    };
  }

  static long digest(Node node) {
    long sum = 0;
    for (; node != null; node = node.next) {
      Object payload = node.payload instanceof String[] strings ? strings[0] : node.payload;
      sum = sum * 31 + node.tag + node.weight + (payload instanceof long[] longs ? longs.length : payload.hashCode());
      if (node instanceof Branch branch) sum += branch.children[2].tag;
    }
    return sum;
  }

  static long onStack(int depth, Node argument) {
    Node local = new Node();
    local.tag = depth;
    local.payload = new byte[20_000].length;
    return (depth == 0 ? 0 : onStack(depth - 1, local)) + digest(local) + argument.tag;
  }

  public static void main(String[] args) {
    List<Integer> hashes = new ArrayList<>();
    for (int i = 0; i < 6000; i++) {
      Node node = i % 3 == 0 ? new Branch() : new Node();
      node.tag = i;
      node.weight = (long) i << 33;
      node.payload = payload(i);
      if (node instanceof Branch branch) branch.children[2] = kept == null ? node : kept;
      if (i % 7 != 0) continue;
      node.next = kept;
      kept = node;
      hashes.add(node.hashCode());
    }
    System.out.println(onStack(400, new Node()) + " " + digest(kept));
    boolean stable = true;
    int index = hashes.size();
    for (Node node = kept; node != null; node = node.next) stable &= node.hashCode() == hashes.get(--index);
    System.out.println("hashes stable: " + stable);
  }
}

/* expected output
8180400 -3647584659429772223
hashes stable: true
*/
