package shufflelab.text;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.List;

/** The charsets that exist here, by name. */
public final class Charsets {
  /** Java's other charsets, which must not be reported as if they did not exist. */
  private static final String ONLY_IN_JAVA = "(?i)(x-|utf_?-?32|big5|euc|iso|koi8|s(hift)?_?-?jis|jis|tis|ms|cp|ibm|"
      + "windows-|cesu|latin|ksc|mac|unicodelittle).*";

  private static final Codec[] ALL = {
    new Codec(Codec.UTF_8, "UTF-8", "UTF8 unicode-1-1-utf-8"),
    new Codec(Codec.GBK, "GBK", "CP936 windows-936"),
    new Codec(Codec.LATIN_1, "ISO-8859-1", "819 8859_1 IBM-819 IBM819 ISO8859-1 ISO8859_1 ISO_8859-1 ISO_8859-1:1987 "
        + "ISO_8859_1 cp819 csISOLatin1 iso-ir-100 l1 latin1"),
    new Codec(Codec.ASCII, "US-ASCII", "646 ANSI_X3.4-1968 ANSI_X3.4-1986 ASCII IBM367 ISO646-US ISO_646.irv:1991 "
        + "ascii7 cp367 csASCII iso-ir-6 iso_646.irv:1983 us"),
    new Codec(Codec.UTF_16BE, "UTF-16", "UTF_16 UnicodeBig unicode utf16"),
    new Codec(Codec.UTF_16BE, "UTF-16BE", "ISO-10646-UCS-2 UTF_16BE UnicodeBigUnmarked X-UTF-16BE"),
    new Codec(Codec.UTF_16LE, "UTF-16LE", "UTF_16LE UnicodeLittleUnmarked X-UTF-16LE"),
    new Codec(Codec.GB2312, "GB2312", "EUC_CN euc-cn euccn gb2312 gb2312-1980 gb2312-80 x-EUC-CN"),
    new Codec(Codec.GB18030, "GB18030", "gb18030-2022"),
    new Codec(Codec.WINDOWS_1252, "windows-1252", "cp1252 cp5348 ibm-1252 ibm1252"),
    new Codec(Codec.WINDOWS_1251, "windows-1251", "ansi-1251 cp1251 cp5347"),
    new Codec(Codec.WINDOWS_1250, "windows-1250", "cp1250 cp5346"),
    new Codec(Codec.LATIN_2, "ISO-8859-2", "8859_2 912 ISO8859-2 ISO_8859-2 ISO_8859-2:1987 cp912 csISOLatin2 ibm-912 "
        + "ibm912 iso-ir-101 iso8859_2 l2 latin2"),
    new Codec(Codec.LATIN_9, "ISO-8859-15", "8859_15 923 IBM-923 IBM923 ISO-8859-15 ISO8859-15 ISO8859_15 "
        + "ISO8859_15_FDIS ISO_8859-15 L9 LATIN0 LATIN9 Latin-9 cp923 csISO885915 csISOlatin0 csISOlatin9"),
  };

  // Jobs name a charset once per record, and nearly always the same one.
  private static String lastName;
  private static Charset lastFound;

  private Charsets() {}

  public static List<Charset> all() { return List.of(ALL); }

  public static Charset named(String name) throws UnsupportedEncodingException {
    Charset charset = find(name);
    if (charset == null) throw new UnsupportedEncodingException(name);
    return charset;
  }

  /** Null if Java has no such charset either. */
  public static Charset find(String name) {
    if (name.equals(lastName)) return lastFound;
    Charset charset = search(name);
    if (charset == null) {
      if (!name.matches(ONLY_IN_JAVA)) return null;
      throw new UnsupportedOperationException("ShuffleLab does not have the charset " + name + "; it has " + all());
    }
    lastName = name;
    return lastFound = charset;
  }

  private static Charset search(String name) {
    for (Codec codec : ALL) {
      if (name.equalsIgnoreCase(codec.name())) return codec;
    }
    for (Codec codec : ALL) {
      if (codec.hasAlias(name)) return codec;
    }
    return null;
  }
}
