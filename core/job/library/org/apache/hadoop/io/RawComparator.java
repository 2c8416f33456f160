package org.apache.hadoop.io;

import java.util.Comparator;

/** A comparator that can also compare serialized values. */
public interface RawComparator<T> extends Comparator<T> {
  int compare(byte[] b1, int s1, int l1, byte[] b2, int s2, int l2);
}
