package org.apache.hadoop.mapreduce.counters;

/** There are too many counters or groups. */
public class LimitExceededException extends RuntimeException {
  public LimitExceededException(String message) {
    super(message);
  }
}
