package shufflelab.io;

import java.io.IOException;

/** The environment's files, by normal absolute path. */
final class HostFiles {
  private HostFiles() {}

  static native String workingDirectory();

  static native long size(String path) throws IOException;

  static native String[] list(String path) throws IOException;

  static native int read(String path, long position, byte[] into, int offset, int length) throws IOException;

  static native void create(String path) throws IOException;

  static native void append(String path, byte[] bytes, int offset, int length) throws IOException;

  static native void makeDirectories(String path) throws IOException;

  static native void remove(String path) throws IOException;

  static native void rename(String from, String to) throws IOException;
}
