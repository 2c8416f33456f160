import static support.Outcomes.*;

import java.io.*;
import java.nio.*;
import java.util.*;

public class Buffers {
  static Object change(ByteBuffer b, Random random) {
    int n = random.nextInt(28) - 2;
    return switch (random.nextInt(22)) {
      case 0 -> b.position(n);
      case 1 -> b.limit(n + 8);
      case 2 -> b.flip();
      case 3, 4 -> b.clear();
      case 5 -> b.mark();
      case 6 -> b.reset();
      case 7 -> b.compact();
      case 8 -> b.putInt(random.nextInt());
      case 9 -> b.putDouble(n, random.nextDouble());
      case 10 -> b.getLong();
      case 11 -> b.getShort(n);
      case 12 -> b.put(new byte[] {1, -2, 3});
      case 13 -> b.get(new byte[5]);
      case 14 -> b.slice().put((byte) n).arrayOffset();
      case 15 -> b.order(n % 2 == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
      case 16 -> b.asIntBuffer().put(n).get(0);
      case 17 -> b.asReadOnlyBuffer().put((byte) 1);
      case 18 -> b.compareTo(ByteBuffer.wrap(new byte[] {0, 1}));
      case 19 -> b.get(n);
      case 20 -> b.asLongBuffer().hashCode() + " " + b.asDoubleBuffer();
      default -> b.put(ByteBuffer.allocate(2).putChar('x').flip());
    };
  }

  public static void main(String[] args) throws Exception {
    ByteBuffer bytes = ByteBuffer.allocate(24);
    Random random = new Random(1);
    for (int round = 0; round < 10; round++) {
      int digest = 0;
      for (int i = 0; i < 200; i++) {
        String result;
        try {
          result = change(bytes, random).toString();
        } catch (RuntimeException e) {
          result = e.getClass().getName();
        }
        digest = digest * 31 + result.hashCode() + bytes.hashCode();
      }
      System.out.println(digest + " " + bytes);
    }
    show(() -> ByteBuffer.allocate(2).position(3));
    show(() -> ByteBuffer.allocate(2).limit(-1));
    show(() -> ByteBuffer.allocate(-1));
    show(() -> ByteBuffer.allocate(2).get(2));
    show(() -> ByteBuffer.allocate(6).getInt(3));
    show(() -> ByteBuffer.wrap(new byte[4], 1, 2).duplicate());
    show(() -> ByteBuffer.allocateDirect(4).putFloat(1.5f).flip().getFloat());
    show(() -> CharBuffer.allocate(9).append("abc").put('d').flip().subSequence(1, 4));
    show(() -> CharBuffer.wrap("text").put('x'));
    show(() -> IntBuffer.wrap(new int[] {1, 2}).equals(IntBuffer.allocate(2).put(1).put(2).flip()));
  }
}

/* expected output
-1966431355 java.nio.HeapByteBuffer[pos=10 lim=24 cap=24]
494210550 java.nio.HeapByteBuffer[pos=10 lim=24 cap=24]
-1642370933 java.nio.HeapByteBuffer[pos=5 lim=16 cap=24]
1905288413 java.nio.HeapByteBuffer[pos=0 lim=6 cap=24]
-1786183859 java.nio.HeapByteBuffer[pos=3 lim=24 cap=24]
83419081 java.nio.HeapByteBuffer[pos=24 lim=24 cap=24]
1841311915 java.nio.HeapByteBuffer[pos=21 lim=24 cap=24]
1808664225 java.nio.HeapByteBuffer[pos=0 lim=24 cap=24]
-1414570390 java.nio.HeapByteBuffer[pos=7 lim=19 cap=24]
1848257207 java.nio.HeapByteBuffer[pos=0 lim=0 cap=24]
java.lang.IllegalArgumentException: newPosition > limit: (3 > 2)
java.lang.IllegalArgumentException: newLimit < 0: (-1 < 0)
java.lang.IllegalArgumentException: capacity < 0: (-1 < 0)
java.lang.IndexOutOfBoundsException
java.lang.IndexOutOfBoundsException
java.nio.HeapByteBuffer[pos=1 lim=3 cap=4]
1.5
bcd
java.nio.ReadOnlyBufferException
true
*/
