package com.google.common.io;

import java.io.IOException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;

/** Whole-stream operations on text. */
public final class CharStreams {
  private CharStreams() {}

  public static String toString(Readable source) throws IOException {
    StringBuilder text = new StringBuilder();
    CharBuffer buffer = CharBuffer.allocate(2048);
    for (; source.read(buffer) >= 0; buffer.clear()) text.append(buffer.flip().toString());
    return text.toString();
  }

  public static List<String> readLines(Readable source) throws IOException {
    return new ArrayList<>(toString(source).lines().toList());
  }
}
