package java.io;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import shufflelab.io.Lines;

/** Reads another reader in blocks, and by lines. */
public class BufferedReader extends Reader {
  private static final int NO_MARK = -1;
  private static final int LOST_MARK = -2;

  private Reader in;
  private final TextWindow window = new TextWindow("");
  private int nextReturn = -1; // The window's next CR, or its length; stale when behind the position.
  private boolean afterReturn;
  private int mark = NO_MARK;
  private int markLimit;
  private boolean markAfterReturn;

  public BufferedReader(Reader in) {
    super(in);
    this.in = in;
  }

  public BufferedReader(Reader in, int size) {
    this(in);
    if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
  }

  public int read() throws IOException {
    fill();
    return window.read();
  }

  public int read(char[] chars, int offset, int length) throws IOException {
    fill();
    int total = window.read(chars, offset, length);
    while (total > 0 && total < length && in.ready() && fill()) {
      total += window.read(chars, offset + total, length - total);
    }
    return total;
  }

  public String readLine() throws IOException {
    StringBuilder start = null;
    while (fill()) {
      String text = window.text;
      if (nextReturn < window.next) nextReturn = find('\r');
      int end = Math.min(find('\n'), nextReturn);
      if (end < text.length()) {
        String rest = text.substring(window.next, end);
        afterReturn = end == nextReturn;
        window.next = end + 1;
        return start == null ? rest : start.append(rest).toString();
      }
      if (start == null) start = new StringBuilder();
      start.append(window.takeAll());
    }
    return start == null ? null : start.toString();
  }

  public Stream<String> lines() {
    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(new Lines(this), Spliterator.ORDERED), false);
  }

  public boolean ready() throws IOException {
    checkOpen();
    return (window.remaining() > 0 || in.ready()) && (!afterReturn || fill() || in.ready());
  }

  public boolean markSupported() {
    return true;
  }

  public void mark(int readLimit) throws IOException {
    if (readLimit < 0) throw new IllegalArgumentException("Read-ahead limit < 0");
    checkOpen();
    mark = window.next;
    markLimit = readLimit;
    markAfterReturn = afterReturn;
  }

  public void reset() throws IOException {
    checkOpen();
    if (mark < 0) throw new IOException(mark == LOST_MARK ? "Mark invalid" : "Stream not marked");
    window.next = mark;
    afterReturn = markAfterReturn;
    nextReturn = -1;
  }

  public void close() throws IOException {
    Reader source = in;
    in = null;
    if (source != null) source.close();
  }

  private int find(char character) {
    int index = window.text.indexOf(character, window.next);
    return index < 0 ? window.text.length() : index;
  }

  /** Makes a character available unless the input has ended. The LF of a line's CRLF does not count. */
  private boolean fill() throws IOException {
    checkOpen();
    while (true) {
      if (window.remaining() == 0) {
        if (mark >= 0 && window.next - mark >= markLimit) mark = LOST_MARK;
        String piece = in.readPiece();
        if (piece == null) return false;
        String kept = mark < 0 ? "" : window.text.substring(mark);
        window.replace(kept.concat(piece), kept.length());
        mark = Math.min(mark, 0);
        nextReturn = -1;
      } else if (afterReturn) {
        afterReturn = false;
        if (window.text.charAt(window.next) == '\n') window.next++;
      } else {
        return true;
      }
    }
  }

  private void checkOpen() throws IOException {
    if (in == null) throw new IOException("Stream closed");
  }
}
