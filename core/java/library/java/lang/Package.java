package java.lang;

import java.util.HashMap;
import java.util.Map;

/** The package of a class. */
public class Package {
  private static final Map<String, Package> BY_NAME = new HashMap<>();

  private final String name;

  private Package(String name) {
    this.name = name;
  }

  static Package named(String name) {
    return BY_NAME.computeIfAbsent(name, Package::new);
  }

  public String getName() {
    return name;
  }

  public int hashCode() {
    return name.hashCode();
  }

  public String toString() {
    return "package " + name;
  }
}
