package org.apache.hadoop.fs;

/** The names of common settings. */
public class CommonConfigurationKeys extends CommonConfigurationKeysPublic {
  public static final String IO_COMPRESSION_CODECS_KEY = "io.compression.codecs";
}
