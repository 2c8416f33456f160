package java.util;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import shufflelab.text.Charsets;

/** Writes values as printf-style format strings say. */
public final class Formatter implements Closeable, Flushable {
  /** Null once closed. */
  private Appendable out;
  private final Locale locale;
  private IOException lastException;

  public Formatter() { this(new StringBuilder()); }
  public Formatter(Locale locale) { this(new StringBuilder(), locale); }
  public Formatter(Appendable out) { this(out, defaultLocale()); }
  public Formatter(PrintStream out) { this((Appendable) out); }
  public Formatter(OutputStream out) { this(out, Charset.defaultCharset(), defaultLocale()); }
  public Formatter(File file) throws FileNotFoundException { this(new FileOutputStream(file)); }
  public Formatter(String fileName) throws FileNotFoundException { this(new File(fileName)); }

  public Formatter(Appendable out, Locale locale) {
    this.out = out == null ? new StringBuilder() : out;
    this.locale = locale;
  }

  public Formatter(OutputStream out, Charset charset, Locale locale) {
    this(new BufferedWriter(new OutputStreamWriter(out, charset)), locale);
  }

  public Formatter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
    this(out, charsetName, defaultLocale());
  }

  public Formatter(OutputStream out, String charsetName, Locale locale) throws UnsupportedEncodingException {
    this(out, Charsets.named(charsetName), locale);
  }

  public Formatter(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
    this(new FileOutputStream(file), charsetName);
  }

  public Formatter(String fileName, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
    this(new File(fileName), charsetName);
  }

  public Formatter format(String format, Object... args) { return format(locale, format, args); }

  public Formatter format(Locale locale, String format, Object... args) {
    Appendable target = out();
    int previous = -1;
    int sequential = -1;
    try {
      for (FormatSpecifier specifier : FormatParser.parse(format)) {
        if (!specifier.prefix.isEmpty()) target.append(specifier.prefix);
        if (specifier.conversion == FormatSpecifier.NONE) break;
        Object argument = null;
        if (specifier.takesArgument) {
          if (!specifier.repeatsArgument) previous = specifier.index > 0 ? specifier.index - 1 : ++sequential;
          if (previous < 0 || args != null && previous >= args.length) {
            throw new MissingFormatArgumentException(specifier.toString());
          }
          if (args != null) argument = args[previous];
        }
        if (specifier.conversion == 's' && argument instanceof Formattable formattable) {
          specifier.delegate(formattable, locale == this.locale ? this : new Formatter(target, locale));
        } else {
          target.append(specifier.format(argument, locale));
        }
      }
    } catch (IOException e) {
      lastException = e;
    }
    return this;
  }

  public Appendable out() {
    if (out == null) throw new FormatterClosedException();
    return out;
  }

  public Locale locale() {
    out();
    return locale;
  }

  public IOException ioException() { return lastException; }
  public String toString() { return out().toString(); }

  public void flush() {
    try {
      if (out() instanceof Flushable flushable) flushable.flush();
    } catch (IOException e) {
      lastException = e;
    }
  }

  public void close() {
    try {
      if (out instanceof Closeable closeable) closeable.close();
    } catch (IOException e) {
      lastException = e;
    } finally {
      out = null;
    }
  }

  private static Locale defaultLocale() { return Locale.getDefault(Locale.Category.FORMAT); }
}
