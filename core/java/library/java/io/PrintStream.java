package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import shufflelab.text.Charsets;
import shufflelab.text.Encoder;

/** Prints values as text. It throws no IOException: see checkError. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
  private final boolean autoFlush;
  private final Charset charset; // Null for the default, so that plain printing loads no charset.
  private Encoder encoder;
  private boolean failed;

  public PrintStream(OutputStream out) {
    this(out, false);
  }

  public PrintStream(OutputStream out, boolean autoFlush) {
    this(out, autoFlush, (Charset) null);
  }

  public PrintStream(OutputStream out, boolean autoFlush, String charsetName) throws UnsupportedEncodingException {
    this(out, autoFlush, Charsets.named(charsetName));
  }

  public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
    super(out);
    if (out == null) throw new NullPointerException("Null output stream");
    this.autoFlush = autoFlush;
    this.charset = charset;
  }

  public PrintStream(String fileName) throws FileNotFoundException {
    this(new FileOutputStream(fileName));
  }

  public PrintStream(String fileName, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
    this(new File(fileName), charsetName);
  }

  public PrintStream(String fileName, Charset charset) throws IOException {
    this(new File(fileName), charset);
  }

  public PrintStream(File file) throws FileNotFoundException {
    this(new FileOutputStream(file));
  }

  public PrintStream(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
    this(Charsets.named(charsetName), file);
  }

  public PrintStream(File file, Charset charset) throws IOException {
    this(charset, file);
  }

  // A wrong charset name is found before the file is emptied.
  private PrintStream(Charset charset, File file) throws FileNotFoundException {
    this(new FileOutputStream(file), false, charset);
  }

  public Charset charset() {
    return charset == null ? StandardCharsets.UTF_8 : charset;
  }

  public void flush() {
    try {
      open().flush();
    } catch (IOException e) {
      failed = true;
    }
  }

  public void close() {
    if (out == null) return;
    try {
      super.close();
    } catch (IOException e) {
      failed = true;
    }
    out = null;
  }

  public boolean checkError() {
    if (out != null) flush();
    return out instanceof PrintStream inner ? inner.checkError() : failed;
  }

  protected void setError() {
    failed = true;
  }

  protected void clearError() {
    failed = false;
  }

  public void write(int value) {
    try {
      open().write(value);
      if (autoFlush && value == '\n') out.flush();
    } catch (IOException e) {
      failed = true;
    }
  }

  public void write(byte[] bytes, int offset, int length) {
    try {
      open().write(bytes, offset, length);
      if (autoFlush) out.flush();
    } catch (IOException e) {
      failed = true;
    }
  }

  public void writeBytes(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  public void print(boolean value) {
    emit(String.valueOf(value));
  }

  public void print(char value) {
    emit(String.valueOf(value));
  }

  public void print(int value) {
    emit(String.valueOf(value));
  }

  public void print(long value) {
    emit(String.valueOf(value));
  }

  public void print(float value) {
    emit(String.valueOf(value));
  }

  public void print(double value) {
    emit(String.valueOf(value));
  }

  public void print(char[] value) {
    emit(String.valueOf(value));
  }

  public void print(String value) {
    emit(value == null ? "null" : value);
  }

  public void print(Object value) {
    emit(String.valueOf(value));
  }

  public void println() {
    emit("\n");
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

  public PrintStream printf(String format, Object... arguments) {
    return format(format, arguments);
  }

  public PrintStream printf(Locale locale, String format, Object... arguments) {
    return format(locale, format, arguments);
  }

  public PrintStream format(String format, Object... arguments) {
    new java.util.Formatter((Appendable) this).format(format, arguments);
    return this;
  }

  public PrintStream format(Locale locale, String format, Object... arguments) {
    new java.util.Formatter((Appendable) this).format(locale, format, arguments);
    return this;
  }

  public PrintStream append(CharSequence text) {
    print(String.valueOf(text));
    return this;
  }

  public PrintStream append(CharSequence text, int start, int end) {
    return append((text == null ? "null" : text).subSequence(start, end));
  }

  public PrintStream append(char character) {
    print(character);
    return this;
  }

  private void printLine(String text) {
    if (getClass() == PrintStream.class) {
      emit(text + "\n");
    } else {
      print(text);
      emit("\n");
    }
  }

  private void emit(String text) {
    int length = text.length();
    if (length == 0) return;
    char last = text.charAt(length - 1);
    boolean endsInHalfAPair = last >= 0xD800 && last < 0xDC00;
    if (encoder == null && (charset != null || endsInHalfAPair)) encoder = new Encoder(charset());
    writeBytes(encoder == null ? text.getBytes() : encoder.encode(text, false));
  }

  private OutputStream open() throws IOException {
    if (out == null) throw new IOException("Stream closed");
    return out;
  }
}
