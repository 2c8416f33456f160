package org.apache.log4j;

/** Logs reach the console without any set-up. */
public class BasicConfigurator {
  public static void configure() {}

  public static void resetConfiguration() {}
}
