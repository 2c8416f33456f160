package org.apache.commons.lang;

import shufflelab.commons.RandomTexts;

/** Texts of random characters, from the run's seed. */
public class RandomStringUtils extends RandomTexts {
  public RandomStringUtils() {}
}
