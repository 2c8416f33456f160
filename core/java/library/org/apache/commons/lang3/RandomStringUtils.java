package org.apache.commons.lang3;

import shufflelab.commons.RandomTexts;

/** Texts of random characters, from the run's seed. */
public class RandomStringUtils extends RandomTexts {
  public RandomStringUtils() {}
}
