package shufflelab.text;

/** Range checks with Java's messages. Those named for strings throw StringIndexOutOfBoundsException. */
public final class Bounds {
  private Bounds() {}

  public static native void checkRange(int begin, int end, int length);
  public static native void checkStringIndex(int index, int length);
  public static native void checkStringRange(int begin, int end, int length);
  public static native void checkStringCount(int offset, int count, int length);
}
