package java.io;

import java.nio.charset.Charset;

/** Writes a text file of the workspace. */
public class FileWriter extends OutputStreamWriter {
  public FileWriter(String fileName) throws IOException {
    this(fileName, false);
  }

  public FileWriter(String fileName, boolean append) throws IOException {
    super(new FileOutputStream(fileName, append));
  }

  public FileWriter(File file) throws IOException {
    this(file, false);
  }

  public FileWriter(File file, boolean append) throws IOException {
    super(new FileOutputStream(file, append));
  }

  public FileWriter(String fileName, Charset charset) throws IOException {
    this(fileName, charset, false);
  }

  public FileWriter(String fileName, Charset charset, boolean append) throws IOException {
    super(new FileOutputStream(fileName, append), charset);
  }

  public FileWriter(File file, Charset charset) throws IOException {
    this(file, charset, false);
  }

  public FileWriter(File file, Charset charset, boolean append) throws IOException {
    super(new FileOutputStream(file, append), charset);
  }
}
