package org.apache.hadoop.util;

public class VersionInfo {
  /** The release whose results ShuffleLab gives. */
  public static String getVersion() {
    return "3.4.2";
  }
}
