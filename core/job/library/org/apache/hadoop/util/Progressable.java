package org.apache.hadoop.util;

/** Something that can be told that work goes on. */
public interface Progressable {
  void progress();
}
