package org.apache.commons.io;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import shufflelab.io.FileTrees;

/** Reads, writes, copies and deletes whole files and folders. */
public class FileUtils {
  public static final long ONE_KB = 1024;
  public static final long ONE_MB = ONE_KB * ONE_KB;
  public static final long ONE_GB = ONE_KB * ONE_MB;

  public static File getFile(String... names) {
    return getFile((File) null, names);
  }

  public static File getFile(File folder, String... names) {
    File file = folder;
    for (String name : names) file = new File(file, name);
    return file;
  }

  public static FileInputStream openInputStream(File file) throws IOException {
    return new FileInputStream(file);
  }

  public static FileOutputStream openOutputStream(File file) throws IOException {
    return openOutputStream(file, false);
  }

  public static FileOutputStream openOutputStream(File file, boolean append) throws IOException {
    forceMkdirParent(file);
    return new FileOutputStream(file, append);
  }

  public static byte[] readFileToByteArray(File file) throws IOException {
    return Files.readAllBytes(file.toPath());
  }

  public static void writeByteArrayToFile(File file, byte[] bytes) throws IOException {
    writeByteArrayToFile(file, bytes, false);
  }

  public static void writeByteArrayToFile(File file, byte[] bytes, boolean append) throws IOException {
    try (OutputStream out = openOutputStream(file, append)) {
      out.write(bytes);
    }
  }

  public static String readFileToString(File file) throws IOException {
    return readFileToString(file, StandardCharsets.UTF_8);
  }

  public static String readFileToString(File file, String charset) throws IOException {
    return readFileToString(file, Charsets.toCharset(charset));
  }

  public static String readFileToString(File file, Charset charset) throws IOException {
    return new String(readFileToByteArray(file), Charsets.toCharset(charset));
  }

  public static List<String> readLines(File file) throws IOException {
    return readLines(file, StandardCharsets.UTF_8);
  }

  public static List<String> readLines(File file, String charset) throws IOException {
    return readLines(file, Charsets.toCharset(charset));
  }

  public static List<String> readLines(File file, Charset charset) throws IOException {
    return Files.readAllLines(file.toPath(), Charsets.toCharset(charset));
  }

  public static LineIterator lineIterator(File file) throws IOException {
    return lineIterator(file, null);
  }

  public static LineIterator lineIterator(File file, String charset) throws IOException {
    return IOUtils.lineIterator(Files.newInputStream(file.toPath()), charset);
  }

  public static void write(File file, CharSequence text) throws IOException {
    write(file, text, StandardCharsets.UTF_8);
  }

  public static void write(File file, CharSequence text, String charset) throws IOException {
    write(file, text, Charsets.toCharset(charset));
  }

  public static void write(File file, CharSequence text, Charset charset) throws IOException {
    write(file, text, charset, false);
  }

  public static void write(File file, CharSequence text, boolean append) throws IOException {
    write(file, text, StandardCharsets.UTF_8, append);
  }

  public static void write(File file, CharSequence text, String charset, boolean append) throws IOException {
    write(file, text, Charsets.toCharset(charset), append);
  }

  public static void write(File file, CharSequence text, Charset charset, boolean append) throws IOException {
    try (OutputStream out = openOutputStream(file, append)) {
      IOUtils.write(text, out, charset);
    }
  }

  public static void writeStringToFile(File file, String text) throws IOException {
    writeStringToFile(file, text, StandardCharsets.UTF_8);
  }

  public static void writeStringToFile(File file, String text, String charset) throws IOException {
    writeStringToFile(file, text, Charsets.toCharset(charset));
  }

  public static void writeStringToFile(File file, String text, Charset charset) throws IOException {
    write(file, text, charset, false);
  }

  public static void writeStringToFile(File file, String text, boolean append) throws IOException {
    writeStringToFile(file, text, StandardCharsets.UTF_8, append);
  }

  public static void writeStringToFile(File file, String text, String charset, boolean append) throws IOException {
    writeStringToFile(file, text, Charsets.toCharset(charset), append);
  }

  public static void writeStringToFile(File file, String text, Charset charset, boolean append) throws IOException {
    write(file, text, charset, append);
  }

  public static void writeLines(File file, Collection<?> lines) throws IOException {
    writeLines(file, null, lines, null, false);
  }

  public static void writeLines(File file, Collection<?> lines, boolean append) throws IOException {
    writeLines(file, null, lines, null, append);
  }

  public static void writeLines(File file, Collection<?> lines, String ending) throws IOException {
    writeLines(file, null, lines, ending, false);
  }

  public static void writeLines(File file, String charset, Collection<?> lines) throws IOException {
    writeLines(file, charset, lines, null, false);
  }

  public static void writeLines(File file, String charset, Collection<?> lines, boolean append) throws IOException {
    writeLines(file, charset, lines, null, append);
  }

  public static void writeLines(File file, String charset, Collection<?> lines, String ending, boolean append)
      throws IOException {
    write(file, IOUtils.join(lines, ending), charset, append);
  }

  public static void touch(File file) throws IOException {
    openOutputStream(file, true).close();
  }

  public static boolean contentEquals(File a, File b) throws IOException {
    return a.exists() && b.exists() ? Arrays.equals(readFileToByteArray(a), readFileToByteArray(b))
                                    : a.exists() == b.exists();
  }

  public static void copyFile(File source, File target) throws IOException {
    checkDistinct(source, target);
    copyInputStreamToFile(openInputStream(source), target);
  }

  public static long copyFile(File source, OutputStream out) throws IOException {
    return Files.copy(source.toPath(), out);
  }

  public static void copyFileToDirectory(File source, File folder) throws IOException {
    copyFile(source, new File(folder, source.getName()));
  }

  public static void copyInputStreamToFile(InputStream in, File target) throws IOException {
    try (InputStream source = in; OutputStream out = openOutputStream(target)) {
      source.transferTo(out);
    }
  }

  public static void copyDirectory(File source, File target) throws IOException {
    checkDistinct(source, target);
    for (File entry : FileTrees.walk(requireFolder(source), Integer.MAX_VALUE)) {
      File copy = new File(target, entry.getPath().substring(source.getPath().length()));
      if (entry.isDirectory()) forceMkdir(copy);
      else copyFile(entry, copy);
    }
  }

  public static void copyDirectoryToDirectory(File source, File folder) throws IOException {
    copyDirectory(source, new File(folder, source.getName()));
  }

  public static void moveFile(File source, File target) throws IOException {
    forceMkdirParent(target);
    Files.move(source.toPath(), target.toPath());
  }

  public static void moveDirectory(File source, File target) throws IOException {
    moveFile(requireFolder(source), target);
  }

  public static void forceMkdir(File folder) throws IOException {
    if (!folder.mkdirs() && !folder.isDirectory()) throw new IOException("Cannot create directory '" + folder + "'.");
  }

  public static void forceMkdirParent(File file) throws IOException {
    if (file.getParentFile() != null) forceMkdir(file.getParentFile());
  }

  public static boolean deleteQuietly(File file) {
    return file != null && FileTrees.deleteQuietly(file);
  }

  public static void forceDelete(File file) throws IOException {
    if (!deleteQuietly(file)) throw new FileNotFoundException("File does not exist: " + file);
  }

  public static void deleteDirectory(File folder) throws IOException {
    if (folder.exists()) forceDelete(requireFolder(folder));
  }

  public static void cleanDirectory(File folder) throws IOException {
    for (File entry : requireFolder(folder).listFiles()) forceDelete(entry);
  }

  public static long sizeOf(File file) {
    return FileTrees.size(file);
  }

  public static long sizeOfDirectory(File folder) {
    return sizeOf(requireFolder(folder));
  }

  public static Collection<File> listFiles(File folder, String[] extensions, boolean recursive) {
    List<File> files = FileTrees.walk(requireFolder(folder), recursive ? Integer.MAX_VALUE : 1);
    files.removeIf(file -> !file.isFile()
        || extensions != null && Arrays.stream(extensions).noneMatch(ending -> file.getName().endsWith("." + ending)));
    return files;
  }

  public static Iterator<File> iterateFiles(File folder, String[] extensions, boolean recursive) {
    return listFiles(folder, extensions, recursive).iterator();
  }

  public static String byteCountToDisplaySize(long size) {
    int unit = size < ONE_KB ? 0 : (63 - Long.numberOfLeadingZeros(size)) / 10;
    return unit == 0 ? size + " bytes" : (size >> 10 * unit) + " " + "KMGTPE".charAt(unit - 1) + "B";
  }

  private static File requireFolder(File folder) {
    if (!folder.isDirectory())
      throw new IllegalArgumentException("Parameter 'directory' is not a directory: '" + folder + "'");
    return folder;
  }

  private static void checkDistinct(File source, File target) throws IOException {
    if (source.getCanonicalPath().equals(target.getCanonicalPath())) {
      throw new IllegalArgumentException("File canonical paths are equal: '" + source.getCanonicalPath() + "'");
    }
  }
}
