package shufflelab.io;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** Reads a file from any position, in blocks. */
public class WorkspaceInput extends InputStream {
  private static final int BLOCK = 1 << 16;

  private final String path;
  private final byte[] block;
  private long blockStart;
  private int blockLength;
  private int next;
  private boolean closed;

  public WorkspaceInput(String path) throws FileNotFoundException {
    this.path = Workspace.locate(path);
    long size;
    try {
      size = path.isEmpty() ? Workspace.MISSING : HostFiles.size(this.path);
    } catch (IOException e) {
      throw new FileNotFoundException(e.getMessage());
    }
    if (size < 0) throw cannotOpen(path, size);
    block = new byte[(int) Math.min(BLOCK, size + 1)];
  }

  static FileNotFoundException cannotOpen(String path, long size) {
    return new FileNotFoundException(
        path + (size == Workspace.DIRECTORY ? " (Is a directory)" : " (No such file or directory)"));
  }

  public long length() throws IOException {
    checkOpen();
    return Math.max(HostFiles.size(path), 0);
  }

  public long getPos() throws IOException {
    return blockStart + next;
  }

  public void seek(long position) throws IOException {
    checkOpen();
    if (position < 0) throw new IOException("Negative seek offset");
    if (position >= blockStart && position <= blockStart + blockLength) {
      next = (int) (position - blockStart);
    } else {
      dropBlock(position);
    }
  }

  /** Forgets what was read ahead, after the file has changed. */
  public void refresh() {
    dropBlock(blockStart + next);
  }

  public int read() throws IOException {
    return next < blockLength || fill() ? block[next++] & 0xff : -1;
  }

  /** Reads all that is asked for, unless the file ends. */
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if ((offset | length) < 0 || length > bytes.length - offset) throw new IndexOutOfBoundsException();
    int total = 0;
    while (total < length && (next < blockLength || fill())) {
      int taken = Math.min(blockLength - next, length - total);
      System.arraycopy(block, next, bytes, offset + total, taken);
      next += taken;
      total += taken;
    }
    return total == 0 && length > 0 ? -1 : total;
  }

  public long skip(long count) throws IOException {
    seek(getPos() + count);
    return count;
  }

  public int available() throws IOException {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, length() - getPos()));
  }

  public void close() throws IOException {
    refresh();
    closed = true;
  }

  private void dropBlock(long position) {
    blockStart = position;
    blockLength = 0;
    next = 0;
  }

  private boolean fill() throws IOException {
    checkOpen();
    refresh();
    blockLength = HostFiles.read(path, blockStart, block, 0, block.length);
    return blockLength > 0;
  }

  private void checkOpen() throws IOException {
    if (closed) throw new IOException("Stream Closed");
  }
}
