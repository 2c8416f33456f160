package org.apache.commons.lang;

import shufflelab.commons.Words;

/** Changes the case of words. */
public class WordUtils extends Words {
  public WordUtils() {}
}
