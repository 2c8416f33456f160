package org.apache.log4j;

import java.io.InputStream;
import java.net.URL;
import java.util.Properties;

/** Logs always go to the console, in one layout, so no set-up file is read. */
public class PropertyConfigurator {
  public static void configure(String file) {}

  public static void configure(URL file) {}

  public static void configure(InputStream file) {}

  public static void configure(Properties properties) {}
}
