package org.apache.commons.lang;

import shufflelab.commons.ArrayFunctions;

/** Array functions that accept null. */
public class ArrayUtils extends ArrayFunctions {
  public ArrayUtils() {}
}
