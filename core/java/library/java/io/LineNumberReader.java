package java.io;

/** A reader that counts lines, and gives every line end as LF. */
public class LineNumberReader extends BufferedReader {
  private int lineNumber;
  private int markedLineNumber;
  private boolean afterReturn;
  private boolean insideLine;

  public LineNumberReader(Reader in) {
    super(in);
  }

  public LineNumberReader(Reader in, int size) {
    super(in, size);
  }

  public void setLineNumber(int lineNumber) {
    this.lineNumber = lineNumber;
  }

  public int getLineNumber() {
    return lineNumber;
  }

  public int read() throws IOException {
    int next = super.read();
    if (afterReturn && next == '\n') next = super.read();
    afterReturn = false;
    count(next);
    return next == '\r' ? '\n' : next;
  }

  public int read(char[] chars, int offset, int length) throws IOException {
    int total = super.read(chars, offset, length);
    if (total < 0) count(-1);
    for (int i = 0; i < total; i++) count(chars[offset + i]);
    return total;
  }

  public String readLine() throws IOException {
    if (afterReturn) {
      super.mark(2);
      if (super.read() != '\n') super.reset();
      afterReturn = false;
    }
    String line = super.readLine();
    count(line == null ? -1 : '\n');
    return line;
  }

  public void mark(int readLimit) throws IOException {
    super.mark(readLimit);
    markedLineNumber = lineNumber;
  }

  public void reset() throws IOException {
    super.reset();
    lineNumber = markedLineNumber;
  }

  private void count(int character) {
    if (character == '\r' || character == '\n' && !afterReturn || character == -1 && insideLine) lineNumber++;
    afterReturn = character == '\r';
    insideLine = character != '\r' && character != '\n' && character != -1;
  }
}
