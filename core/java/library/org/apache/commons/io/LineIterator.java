package org.apache.commons.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import shufflelab.io.Lines;

public class LineIterator extends Lines implements Closeable {
  private final Reader reader;
  private boolean closed;

  public LineIterator(Reader reader) {
    super(IOUtils.toBufferedReader(reader));
    this.reader = reader;
  }

  @Deprecated
  public static void closeQuietly(LineIterator lines) {
    IOUtils.closeQuietly(lines);
  }

  public boolean hasNext() {
    return !closed && super.hasNext();
  }

  public String nextLine() {
    return next();
  }

  public void close() throws IOException {
    closed = true;
    reader.close();
  }
}
