import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.util.bloom.*;
import org.apache.hadoop.util.hash.*;

public class Filters {
  public static void main(String[] args) throws Exception {
    Random random = new Random(3);
    for (int type : new int[] {Hash.JENKINS_HASH, Hash.MURMUR_HASH}) {
      BloomFilter plain = new BloomFilter(301, 3, type);
      CountingBloomFilter counting = new CountingBloomFilter(50, 2, type);
      int digest = 0;
      for (int length = 1; length < 40; length++) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        Key key = new Key(bytes);
        digest = digest * 31 + Hash.getInstance(type).hash(bytes, length - 1, length) + key.hashCode();
        plain.add(key);
        counting.add(key);
        if (length % 5 == 0) counting.delete(key);
      }
      System.out.println(digest + " " + counting);
      show(() -> WritableUtils.toByteArray(plain, counting));
      BloomFilter copy = WritableUtils.clone(plain, new org.apache.hadoop.conf.Configuration());
      copy.not();
      for (byte i = 0; i < 60; i++) System.out.print(copy.membershipTest(new Key(new byte[] {i})) ? '#' : '.');
      System.out.println();
      show(() -> plain.membershipTest(new Key(new byte[0])));
    }
    org.apache.hadoop.util.PriorityQueue<String> queue = new org.apache.hadoop.util.PriorityQueue<>() {
      {
        initialize(9);
      }

      protected boolean lessThan(Object a, Object b) {
        return ((String) a).charAt(0) < ((String) b).charAt(0);
      }
    };
    for (int i = 0; i < 40; i++) queue.insert(random.nextInt(9) + ":" + i);
    while (queue.size() > 0) System.out.println(queue.pop());
  }
}

/* expected output
-158766958 2 2 2 0 0 2 2 2 1 0 4 1 1 2 3 3 2 2 1 0 0 0 0 2 0 0 3 0 2 1 2 1 1 1 2 1 1 2 3 0 0 1 0 1 1 1 3 1 1 1
[-1, -1, -1, -1, 0, 0, 0, 3, 0, 0, 0, 1, 45, 38, 26, 70, 35, 110, 18, 104, -128, 17, 72, -124, 120, -72, 47, -64, 73, 66, -88, 96, -93, 80, -96, 4, -52, 0, 12, 0, 42, -99, 48, 64, -57, 8, 25, 104, 0, 75, 16, -1, -1, -1, -1, 0, 0, 0, 2, 0, 0, 0, 0, 50, 51, 33, 20, 1, 34, 32, 2, 34, 18, 18, 3, 0, 32, 0, 1, 34, 19, 17, 16, 16, 3, 33, 18, 17, 0, 0, 0, 0, 0, 0, 0, 17, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
.#.......##....##..#...##...##.#.#..#......#.#.#...#..#.###.
java.lang.IllegalArgumentException: key length must be > 0
40741592 0 1 3 1 0 0 2 1 1 0 2 1 4 2 3 1 1 3 0 0 1 1 2 1 0 0 3 2 1 1 0 1 1 0 3 2 0 2 0 1 2 0 3 3 3 2 0 2 0 1
[-1, -1, -1, -1, 0, 0, 0, 3, 1, 0, 0, 1, 45, 101, -47, 1, 3, 5, 18, -38, 45, -48, -30, -39, -104, 0, 37, -63, 18, 8, 32, 48, 0, 0, 30, 49, 32, 7, 104, -63, -94, 1, -80, 14, -126, -47, -58, 23, 1, -55, 16, -1, -1, -1, -1, 0, 0, 0, 2, 1, 0, 0, 0, 50, 19, 36, 18, 1, 18, 0, 19, 16, 16, 17, 35, 0, 18, 17, 0, 49, 32, 35, 51, 2, 16, 32, 35, 1, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
........###.#...#................###.#....##......##......##
java.lang.IllegalArgumentException: key length must be > 0
6:5
7:36
7:25
7:12
8:20
8:34
8:22
8:39
8:14
*/
