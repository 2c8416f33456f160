package org.apache.commons.io;

import java.util.Arrays;

/** The parts of a file name, with either kind of slash. Null gives null. */
public class FilenameUtils {
  public static final char EXTENSION_SEPARATOR = '.';

  public static int indexOfLastSeparator(String name) {
    return name == null ? -1 : separatorsToUnix(name).lastIndexOf('/');
  }

  public static int indexOfExtension(String name) {
    int dot = name == null ? -1 : name.lastIndexOf('.');
    return dot > indexOfLastSeparator(name) ? dot : -1;
  }

  public static String getName(String name) {
    return name == null ? null : name.substring(indexOfLastSeparator(name) + 1);
  }

  public static String getBaseName(String name) {
    return removeExtension(getName(name));
  }

  public static String getExtension(String name) {
    int dot = indexOfExtension(name);
    return name == null ? null : dot < 0 ? "" : name.substring(dot + 1);
  }

  public static String removeExtension(String name) {
    int dot = indexOfExtension(name);
    return dot < 0 ? name : name.substring(0, dot);
  }

  public static boolean isExtension(String name, String... extensions) {
    return Arrays.asList(extensions).contains(getExtension(name));
  }

  public static String getFullPath(String name) {
    return name == null ? null : name.substring(0, indexOfLastSeparator(name) + 1);
  }

  public static String separatorsToUnix(String name) {
    return name == null ? null : name.replace('\\', '/');
  }

  public static String separatorsToSystem(String name) {
    return separatorsToUnix(name);
  }

  public static String separatorsToWindows(String name) {
    return name == null ? null : name.replace('/', '\\');
  }
}
