package org.apache.hadoop;

/** A Hadoop method got an illegal argument. */
public class HadoopIllegalArgumentException extends IllegalArgumentException {
  public HadoopIllegalArgumentException(String message) {
    super(message);
  }
}
