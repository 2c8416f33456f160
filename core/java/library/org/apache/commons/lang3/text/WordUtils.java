package org.apache.commons.lang3.text;

import shufflelab.commons.Words;

/** Changes the case of words. */
public class WordUtils extends Words {
  public WordUtils() {}
}
