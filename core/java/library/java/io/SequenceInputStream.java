package java.io;

import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import shufflelab.io.Streams;

/** Reads several streams one after another. */
public class SequenceInputStream extends InputStream {
  private final Enumeration<? extends InputStream> rest;
  private InputStream current;

  public SequenceInputStream(Enumeration<? extends InputStream> streams) {
    rest = streams;
    current = rest.hasMoreElements() ? rest.nextElement() : null;
  }

  public SequenceInputStream(InputStream first, InputStream second) {
    this(Collections.enumeration(List.of(first, second)));
  }

  public int available() throws IOException {
    return current == null ? 0 : current.available();
  }

  public int read() throws IOException {
    return Streams.readByte(this);
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    for (; current != null; advance()) {
      int count = current.read(bytes, offset, length);
      if (count > 0 || length == 0) return Math.max(count, 0);
    }
    return -1;
  }

  public void close() throws IOException {
    while (current != null) advance();
  }

  private void advance() throws IOException {
    current.close();
    current = rest.hasMoreElements() ? rest.nextElement() : null;
  }
}
