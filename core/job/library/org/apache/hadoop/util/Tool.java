package org.apache.hadoop.util;

import org.apache.hadoop.conf.Configurable;

/** A program that takes Hadoop's generic options. */
public interface Tool extends Configurable {
  int run(String[] args) throws Exception;
}
