package shufflelab.io;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;

/** Adds to the end of a file, with no buffer. The file and its missing parents are made at once. */
public class WorkspaceOutput extends OutputStream {
  private final String path;
  private boolean closed;

  public WorkspaceOutput(String path, boolean append) throws FileNotFoundException {
    this.path = Workspace.locate(path);
    long size;
    try {
      size = HostFiles.size(this.path);
      if (size == Workspace.MISSING || size >= 0 && !append) HostFiles.create(this.path);
      // This tells a task's files that other tasks may be making the same file to add to it.
      if (size == Workspace.MISSING && append) HostFiles.append(this.path, new byte[0], 0, 0);
    } catch (IOException e) {
      throw new FileNotFoundException(e.getMessage());
    }
    if (size == Workspace.DIRECTORY) throw WorkspaceInput.cannotOpen(path, size);
  }

  /** Opens a file as the JDK does, which makes no folders. */
  public static WorkspaceOutput inExistingFolder(String path, boolean append) throws FileNotFoundException {
    boolean hasParent;
    try {
      hasParent = !path.isEmpty() && Workspace.hasParent(path);
    } catch (IOException e) {
      throw new FileNotFoundException(e.getMessage());
    }
    if (!hasParent) throw WorkspaceInput.cannotOpen(path, Workspace.MISSING);
    return new WorkspaceOutput(path, append);
  }

  public void write(int value) throws IOException {
    Streams.writeByte(this, value);
  }

  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0) return;
    if (closed) throw new IOException("Stream Closed");
    HostFiles.append(path, bytes, offset, length);
  }

  public void close() {
    closed = true;
  }
}
