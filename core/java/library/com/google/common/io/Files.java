package com.google.common.io;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.List;

/** Whole-file operations. */
public final class Files {
  private Files() {}

  public static BufferedReader newReader(File file, Charset charset) throws FileNotFoundException {
    return new BufferedReader(new InputStreamReader(new FileInputStream(file), charset));
  }

  public static BufferedWriter newWriter(File file, Charset charset) throws FileNotFoundException {
    return new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), charset));
  }

  public static byte[] toByteArray(File file) throws IOException {
    try (InputStream input = new FileInputStream(file)) {
      return input.readAllBytes();
    }
  }

  @Deprecated
  public static String toString(File file, Charset charset) throws IOException {
    return new String(toByteArray(file), charset);
  }

  public static List<String> readLines(File file, Charset charset) throws IOException {
    return CharStreams.readLines(new StringReader(toString(file, charset)));
  }

  public static void write(byte[] bytes, File file) throws IOException {
    try (OutputStream output = new FileOutputStream(file)) {
      output.write(bytes);
    }
  }

  @Deprecated
  public static void write(CharSequence text, File file, Charset charset) throws IOException {
    write(text.toString().getBytes(charset), file);
  }

  public static String getFileExtension(String path) {
    String name = new File(path).getName();
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }

  public static String getNameWithoutExtension(String path) {
    String name = new File(path).getName();
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
