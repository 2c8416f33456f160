package shufflelab.text;

import java.nio.charset.Charset;

/** A charset that the engine implements. */
final class Codec extends Charset {
  // In the order of the C++ enum Codec.
  static final int UTF_8 = 0;
  static final int UTF_16BE = 1;
  static final int UTF_16LE = 2;
  static final int ASCII = 3;
  static final int LATIN_1 = 4;
  static final int GBK = 5;
  static final int GB2312 = 6;
  static final int GB18030 = 7;
  static final int WINDOWS_1252 = 8;
  static final int WINDOWS_1251 = 9;
  static final int WINDOWS_1250 = 10;
  static final int LATIN_2 = 11;
  static final int LATIN_9 = 12;

  final int id;
  /** Written first when encoding; when decoding, it says the byte order. */
  final boolean hasByteOrderMark;
  private final String aliases;

  Codec(int id, String name, String aliases) {
    super(name);
    this.id = id;
    this.aliases = aliases;
    hasByteOrderMark = name.equals("UTF-16");
  }

  static Codec of(Charset charset) {
    if (charset == null) throw new NullPointerException();
    return (Codec) charset;
  }

  protected String[] aliasNames() { return aliases.split(" "); }

  boolean hasAlias(String name) {
    for (String alias : aliasNames()) {
      if (name.equalsIgnoreCase(alias)) return true;
    }
    return false;
  }
}
