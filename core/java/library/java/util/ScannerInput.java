package java.util;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Scanner's text and its place in it. The whole source is read at the first use: no file here is interactive. */
final class ScannerInput {
  private static final int CHUNK = 8192;
  private static final Pattern LINE_END = Pattern.compile("[\n\r\u0085\u2028\u2029]");

  int position;
  /** Where the token last peeked at ends. */
  int tokenEnd;
  IOException failure;

  private Reader source;
  private String text;
  private boolean isClosed;
  private Matcher delimiters;
  private Matcher lineEnds;

  ScannerInput(Reader source) { this.source = Objects.requireNonNull(source, "source"); }
  ScannerInput(String text) { this.text = Objects.requireNonNull(text); }

  String text() {
    if (isClosed) throw new IllegalStateException("Scanner closed");
    if (text == null) text = readAll();
    return text;
  }

  void close() {
    try {
      if (source != null) source.close();
    } catch (IOException e) {
      failure = e;
    }
    source = null;
    isClosed = true;
  }

  /** Where the next token starts, after any delimiter at the position. */
  int tokenStart(Pattern delimiter) {
    String all = text();
    if (delimiters == null || delimiters.pattern() != delimiter) delimiters = delimiter.matcher(all);
    return delimiters.find(position) && delimiters.start() == position ? delimiters.end() : position;
  }

  /** The next token, or null. The position stays. */
  String peekToken(Pattern delimiter) {
    int start = tokenStart(delimiter);
    if (start == text.length()) return null;
    boolean isFound = delimiters.find(start) && (delimiters.end() > start || delimiters.find());
    tokenEnd = isFound ? delimiters.start() : text.length();
    return text.substring(start, tokenEnd);
  }

  /** Where the current line's separator starts, or the text ends. */
  int lineEnd() {
    String all = text();
    if (lineEnds == null) lineEnds = LINE_END.matcher(all);
    return lineEnds.find(position) ? lineEnds.start() : all.length();
  }

  private String readAll() {
    StringBuilder all = new StringBuilder();
    char[] chunk = new char[CHUNK];
    try {
      for (int count; (count = source.read(chunk)) >= 0; ) all.append(chunk, 0, count);
    } catch (IOException e) {
      failure = e;
    }
    return all.toString();
  }
}
