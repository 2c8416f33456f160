package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import shufflelab.text.Charsets;

/** Prints values to a writer. It throws no IOException: see checkError. */
public class PrintWriter extends Writer {
  protected Writer out;
  private final boolean autoFlush;
  private boolean failed;

  public PrintWriter(Writer out) {
    this(out, false);
  }

  public PrintWriter(Writer out, boolean autoFlush) {
    super(out);
    this.out = out;
    this.autoFlush = autoFlush;
  }

  public PrintWriter(OutputStream out) {
    this(out, false);
  }

  public PrintWriter(OutputStream out, boolean autoFlush) {
    this(out, autoFlush, out instanceof PrintStream printer ? printer.charset() : StandardCharsets.UTF_8);
  }

  public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
    this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
  }

  public PrintWriter(String fileName) throws FileNotFoundException {
    this(new FileOutputStream(fileName));
  }

  public PrintWriter(String fileName, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
    this(new File(fileName), charsetName);
  }

  public PrintWriter(String fileName, Charset charset) throws IOException {
    this(new File(fileName), charset);
  }

  public PrintWriter(File file) throws FileNotFoundException {
    this(new FileOutputStream(file));
  }

  public PrintWriter(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
    this(Charsets.named(charsetName), file);
  }

  public PrintWriter(File file, Charset charset) throws IOException {
    this(charset, file);
  }

  // A wrong charset name is found before the file is emptied.
  private PrintWriter(Charset charset, File file) throws FileNotFoundException {
    this(new FileOutputStream(file), false, charset);
  }

  public void flush() {
    try {
      open().flush();
    } catch (IOException e) {
      failed = true;
    }
  }

  public void close() {
    try {
      if (out != null) out.close();
      out = null;
    } catch (IOException e) {
      failed = true;
    }
  }

  public boolean checkError() {
    if (out != null) flush();
    return out instanceof PrintWriter inner ? inner.checkError() : failed;
  }

  protected void setError() {
    failed = true;
  }

  protected void clearError() {
    failed = false;
  }

  public void write(int character) {
    write(String.valueOf((char) character));
  }

  public void write(char[] chars, int offset, int length) {
    write(new String(chars, offset, length));
  }

  public void write(char[] chars) {
    write(chars, 0, chars.length);
  }

  public void write(String s, int offset, int length) {
    try {
      open().write(s, offset, length);
    } catch (IOException e) {
      failed = true;
    }
  }

  public void write(String s) {
    write(s, 0, s.length());
  }

  public void print(boolean value) {
    write(String.valueOf(value));
  }

  public void print(char value) {
    write(String.valueOf(value));
  }

  public void print(int value) {
    write(String.valueOf(value));
  }

  public void print(long value) {
    write(String.valueOf(value));
  }

  public void print(float value) {
    write(String.valueOf(value));
  }

  public void print(double value) {
    write(String.valueOf(value));
  }

  public void print(char[] value) {
    write(String.valueOf(value));
  }

  public void print(String value) {
    write(value == null ? "null" : value);
  }

  public void print(Object value) {
    write(String.valueOf(value));
  }

  public void println() {
    write("\n");
    if (autoFlush) flush();
  }

  public void println(boolean value) {
    printLine(String.valueOf(value));
  }

  public void println(char value) {
    printLine(String.valueOf(value));
  }

  public void println(int value) {
    printLine(String.valueOf(value));
  }

  public void println(long value) {
    printLine(String.valueOf(value));
  }

  public void println(float value) {
    printLine(String.valueOf(value));
  }

  public void println(double value) {
    printLine(String.valueOf(value));
  }

  public void println(char[] value) {
    printLine(String.valueOf(value));
  }

  public void println(String value) {
    printLine(value);
  }

  public void println(Object value) {
    printLine(String.valueOf(value));
  }

  public PrintWriter printf(String format, Object... arguments) {
    return format(format, arguments);
  }

  public PrintWriter printf(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments);
  }

  public PrintWriter format(String format, Object... arguments) {
    return format(Locale.getDefault(), format, arguments);
  }

  public PrintWriter format(Locale locale, String format, Object... arguments) {
    new java.util.Formatter(this).format(locale, format, arguments);
    if (autoFlush) flush();
    return this;
  }

  public PrintWriter append(CharSequence text) {
    write(String.valueOf(text));
    return this;
  }

  public PrintWriter append(CharSequence text, int start, int end) {
    return append((text == null ? "null" : text).subSequence(start, end));
  }

  public PrintWriter append(char character) {
    write(character);
    return this;
  }

  private void printLine(String text) {
    print(text);
    println();
  }

  private Writer open() throws IOException {
    if (out == null) throw new IOException("Stream closed");
    return out;
  }
}
