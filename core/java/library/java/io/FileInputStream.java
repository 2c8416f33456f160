package java.io;

import shufflelab.io.WorkspaceInput;

/** Reads a file of the workspace. */
public class FileInputStream extends InputStream {
  private final WorkspaceInput file;

  public FileInputStream(String name) throws FileNotFoundException {
    this(new File(name));
  }

  public FileInputStream(File file) throws FileNotFoundException {
    this.file = new WorkspaceInput(file.getPath());
  }

  public int read() throws IOException {
    return file.read();
  }

  public int read(byte[] bytes, int offset, int length) throws IOException {
    return file.read(bytes, offset, length);
  }

  public long skip(long count) throws IOException {
    return file.skip(count);
  }

  public int available() throws IOException {
    return file.available();
  }

  public void close() throws IOException {
    file.close();
  }
}
