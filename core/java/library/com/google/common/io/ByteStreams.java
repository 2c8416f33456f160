package com.google.common.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Whole-stream operations on bytes. */
public final class ByteStreams {
  private ByteStreams() {}

  public static byte[] toByteArray(InputStream input) throws IOException {
    return input.readAllBytes();
  }

  public static long copy(InputStream from, OutputStream to) throws IOException {
    return from.transferTo(to);
  }
}
