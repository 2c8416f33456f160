package org.apache.hadoop.fs;

/** The names of common settings. */
public class CommonConfigurationKeysPublic {
  public static final String FS_DEFAULT_NAME_KEY = "fs.defaultFS";
  public static final String FS_DEFAULT_NAME_DEFAULT = "file:///";
  public static final String IO_FILE_BUFFER_SIZE_KEY = "io.file.buffer.size";
  public static final int IO_FILE_BUFFER_SIZE_DEFAULT = 4096;
  public static final String IO_SERIALIZATIONS_KEY = "io.serializations";
  public static final String IO_SEQFILE_COMPRESS_BLOCKSIZE_KEY = "io.seqfile.compress.blocksize";
  public static final int IO_SEQFILE_COMPRESS_BLOCKSIZE_DEFAULT = 1000000;
}
