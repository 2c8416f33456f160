package org.apache.commons.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

public class Charsets {
  @Deprecated
  public static final Charset ISO_8859_1 = StandardCharsets.ISO_8859_1;
  @Deprecated
  public static final Charset US_ASCII = StandardCharsets.US_ASCII;
  @Deprecated
  public static final Charset UTF_16 = StandardCharsets.UTF_16;
  @Deprecated
  public static final Charset UTF_8 = StandardCharsets.UTF_8;

  public static Charset toCharset(Charset charset) {
    return charset == null ? Charset.defaultCharset() : charset;
  }

  public static Charset toCharset(String name) {
    return name == null ? Charset.defaultCharset() : Charset.forName(name);
  }
}
