package org.apache.hadoop.fs;

import java.io.IOException;

/** A stream whose bytes can be made visible to readers. */
public interface Syncable {
  void hflush() throws IOException;

  void hsync() throws IOException;
}
