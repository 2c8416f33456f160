package org.apache.commons.io;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import shufflelab.io.Lines;
import shufflelab.io.Streams;

/** Reads, writes and copies whole streams. */
public class IOUtils {
  public static final int EOF = -1;
  public static final int DEFAULT_BUFFER_SIZE = 8192;
  public static final String LINE_SEPARATOR = "\n";
  public static final String LINE_SEPARATOR_UNIX = "\n";
  public static final String LINE_SEPARATOR_WINDOWS = "\r\n";

  public static void close(Closeable stream) throws IOException {
    if (stream != null) stream.close();
  }

  public static void closeQuietly(Closeable... streams) {
    if (streams == null) return;
    for (Closeable stream : streams) {
      try {
        close(stream);
      } catch (IOException ignored) {
        // The caller asked not to be told.
      }
    }
  }

  public static BufferedReader toBufferedReader(Reader reader) {
    return reader instanceof BufferedReader buffered ? buffered : new BufferedReader(reader);
  }

  public static int copy(InputStream in, OutputStream out) throws IOException {
    return (int) in.transferTo(out);
  }

  public static long copy(InputStream in, OutputStream out, int bufferSize) throws IOException {
    return in.transferTo(out);
  }

  public static int copy(Reader in, Writer out) throws IOException {
    return (int) in.transferTo(out);
  }

  public static long copyLarge(InputStream in, OutputStream out) throws IOException {
    return in.transferTo(out);
  }

  public static long copyLarge(Reader in, Writer out) throws IOException {
    return in.transferTo(out);
  }

  public static boolean contentEquals(InputStream a, InputStream b) throws IOException {
    return Arrays.equals(a.readAllBytes(), b.readAllBytes());
  }

  public static byte[] toByteArray(InputStream in) throws IOException {
    return in.readAllBytes();
  }

  public static byte[] toByteArray(InputStream in, long size) throws IOException {
    return readFully(in, Math.toIntExact(size));
  }

  public static int read(InputStream in, byte[] buffer) throws IOException {
    return in.readNBytes(buffer, 0, buffer.length);
  }

  public static byte[] readFully(InputStream in, int length) throws IOException {
    byte[] bytes = new byte[length];
    readFully(in, bytes);
    return bytes;
  }

  public static void readFully(InputStream in, byte[] buffer) throws IOException {
    readFully(in, buffer, 0, buffer.length);
  }

  public static void readFully(InputStream in, byte[] buffer, int offset, int length) throws IOException {
    int count = in.readNBytes(buffer, offset, length);
    if (count < length) throw new EOFException("Length to read: " + length + " actual: " + count);
  }

  public static long skip(InputStream in, long count) throws IOException {
    return Streams.skipByReading(in, count);
  }

  public static String toString(Reader in) throws IOException {
    StringWriter text = new StringWriter();
    in.transferTo(text);
    return text.toString();
  }

  public static List<String> readLines(Reader in) throws IOException {
    return Lines.all(toBufferedReader(in));
  }

  public static LineIterator lineIterator(Reader in) {
    return new LineIterator(in);
  }

  public static void write(byte[] bytes, OutputStream out) throws IOException {
    if (bytes != null) out.write(bytes);
  }

  public static void write(CharSequence text, Writer out) throws IOException {
    if (text != null) out.append(text);
  }

  public static void writeLines(Collection<?> lines, String ending, Writer out) throws IOException {
    out.write(join(lines, ending));
  }

  public static void copy(InputStream in, Writer out) throws IOException {
    copy(in, out, StandardCharsets.UTF_8);
  }

  public static void copy(InputStream in, Writer out, String charset) throws IOException {
    copy(in, out, Charsets.toCharset(charset));
  }

  public static void copy(InputStream in, Writer out, Charset charset) throws IOException {
    out.write(toString(in, charset));
  }

  public static String toString(InputStream in) throws IOException {
    return toString(in, StandardCharsets.UTF_8);
  }

  public static String toString(InputStream in, String charset) throws IOException {
    return toString(in, Charsets.toCharset(charset));
  }

  public static String toString(InputStream in, Charset charset) throws IOException {
    return new String(in.readAllBytes(), Charsets.toCharset(charset));
  }

  public static List<String> readLines(InputStream in) throws IOException {
    return readLines(in, StandardCharsets.UTF_8);
  }

  public static List<String> readLines(InputStream in, String charset) throws IOException {
    return readLines(in, Charsets.toCharset(charset));
  }

  public static List<String> readLines(InputStream in, Charset charset) throws IOException {
    return readLines(new InputStreamReader(in, Charsets.toCharset(charset)));
  }

  public static LineIterator lineIterator(InputStream in, String charset) throws IOException {
    return lineIterator(in, Charsets.toCharset(charset));
  }

  public static LineIterator lineIterator(InputStream in, Charset charset) throws IOException {
    return new LineIterator(new InputStreamReader(in, Charsets.toCharset(charset)));
  }

  public static InputStream toInputStream(CharSequence text) {
    return toInputStream(text, StandardCharsets.UTF_8);
  }

  public static InputStream toInputStream(CharSequence text, String charset) {
    return toInputStream(text, Charsets.toCharset(charset));
  }

  public static InputStream toInputStream(CharSequence text, Charset charset) {
    return new ByteArrayInputStream(text.toString().getBytes(Charsets.toCharset(charset)));
  }

  public static void write(CharSequence text, OutputStream out) throws IOException {
    write(text, out, StandardCharsets.UTF_8);
  }

  public static void write(CharSequence text, OutputStream out, String charset) throws IOException {
    write(text, out, Charsets.toCharset(charset));
  }

  public static void write(CharSequence text, OutputStream out, Charset charset) throws IOException {
    if (text != null) out.write(text.toString().getBytes(Charsets.toCharset(charset)));
  }

  public static void writeLines(Collection<?> lines, String ending, OutputStream out) throws IOException {
    writeLines(lines, ending, out, StandardCharsets.UTF_8);
  }

  public static void writeLines(Collection<?> lines, String ending, OutputStream out, String charset)
      throws IOException {
    writeLines(lines, ending, out, Charsets.toCharset(charset));
  }

  public static void writeLines(Collection<?> lines, String ending, OutputStream out, Charset charset)
      throws IOException {
    write(join(lines, ending), out, charset);
  }

  static String join(Collection<?> lines, String ending) {
    StringBuilder text = new StringBuilder();
    if (lines != null)
      lines.forEach(line -> text.append(line == null ? "" : line).append(ending == null ? "\n" : ending));
    return text.toString();
  }
}
