package java.io;

import shufflelab.io.WorkspaceOutput;

/** Writes a file of the workspace. */
public class FileOutputStream extends OutputStream {
  private final WorkspaceOutput file;

  public FileOutputStream(String name) throws FileNotFoundException {
    this(name, false);
  }

  public FileOutputStream(String name, boolean append) throws FileNotFoundException {
    this(new File(name), append);
  }

  public FileOutputStream(File file) throws FileNotFoundException {
    this(file, false);
  }

  public FileOutputStream(File file, boolean append) throws FileNotFoundException {
    this.file = WorkspaceOutput.inExistingFolder(file.getPath(), append);
  }

  public void write(int value) throws IOException {
    file.write(value);
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    file.write(bytes, offset, length);
  }

  public void close() throws IOException {
    file.close();
  }
}
