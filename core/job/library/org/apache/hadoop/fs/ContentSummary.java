package org.apache.hadoop.fs;

/** The totals of a folder and all below it. */
public class ContentSummary {
  private final long length;
  private final long fileCount;
  private final long directoryCount;

  public ContentSummary(long length, long fileCount, long directoryCount) {
    this.length = length;
    this.fileCount = fileCount;
    this.directoryCount = directoryCount;
  }

  public long getLength() {
    return length;
  }

  public long getFileCount() {
    return fileCount;
  }

  public long getDirectoryCount() {
    return directoryCount;
  }

  public long getFileAndDirectoryCount() {
    return fileCount + directoryCount;
  }

  public long getSpaceConsumed() {
    return length;
  }
}
