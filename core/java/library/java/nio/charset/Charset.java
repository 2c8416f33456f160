package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import shufflelab.text.Charsets;

/** A way to write text as bytes. The default is UTF-8. */
public abstract class Charset implements Comparable<Charset> {
  private final String name;

  protected Charset(String name) { this.name = name; }

  public static Charset defaultCharset() { return StandardCharsets.UTF_8; }
  public static boolean isSupported(String name) { return find(name) != null; }

  public static Charset forName(String name) {
    Charset charset = find(name);
    if (charset == null) throw new UnsupportedCharsetException(name);
    return charset;
  }

  public static Charset forName(String name, Charset fallback) {
    try {
      return forName(name);
    } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
      return fallback;
    }
  }

  public static SortedMap<String, Charset> availableCharsets() {
    SortedMap<String, Charset> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Charset charset : Charsets.all()) byName.put(charset.name, charset);
    return Collections.unmodifiableSortedMap(byName);
  }

  public final String name() { return name; }
  public String displayName() { return name; }
  public String displayName(Locale locale) { return name; }
  public final Set<String> aliases() { return Collections.unmodifiableSet(new HashSet<>(Arrays.asList(aliasNames()))); }
  public final boolean isRegistered() { return true; }
  public boolean canEncode() { return true; }
  public CharsetDecoder newDecoder() { return new CharsetDecoder(this); }
  public CharsetEncoder newEncoder() { return new CharsetEncoder(this); }
  public final ByteBuffer encode(String text) { return ByteBuffer.wrap(text.getBytes(this)); }
  public final ByteBuffer encode(CharBuffer text) { return encode(drain(text)); }

  public final CharBuffer decode(ByteBuffer bytes) {
    return CharBuffer.wrap(new String(drain(bytes), this).toCharArray());
  }

  public final int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }
  public final boolean equals(Object other) { return this == other; }
  public final int hashCode() { return name.hashCode(); }
  public final String toString() { return name; }

  protected abstract String[] aliasNames();

  static byte[] drain(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }

  static String drain(CharBuffer buffer) {
    String text = buffer.toString();
    buffer.position(buffer.limit());
    return text;
  }

  private static Charset find(String name) {
    if (name == null) throw new IllegalArgumentException("Null charset name");
    Charset charset = Charsets.find(name);
    if (charset == null && !name.matches("\\p{Alnum}[-+:.\\w]*")) throw new IllegalCharsetNameException(name);
    return charset;
  }
}
