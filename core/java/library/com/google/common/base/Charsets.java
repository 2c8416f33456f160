package com.google.common.base;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The charsets that every Java has. */
public final class Charsets {
  public static final Charset US_ASCII = StandardCharsets.US_ASCII;
  public static final Charset ISO_8859_1 = StandardCharsets.ISO_8859_1;
  public static final Charset UTF_8 = StandardCharsets.UTF_8;
  public static final Charset UTF_16BE = StandardCharsets.UTF_16BE;
  public static final Charset UTF_16LE = StandardCharsets.UTF_16LE;
  public static final Charset UTF_16 = StandardCharsets.UTF_16;

  private Charsets() {}
}
