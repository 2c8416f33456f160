package java.lang;

import java.io.InputStream;
import java.net.URL;

/** Finds the program's classes by name. A program is only source files, so it has no resources. */
public abstract class ClassLoader {
  private static final ClassLoader SYSTEM = new ClassLoader(null) {};

  private final ClassLoader parent;

  protected ClassLoader() {
    this(SYSTEM);
  }

  protected ClassLoader(ClassLoader parent) {
    this.parent = parent;
  }

  public static ClassLoader getSystemClassLoader() {
    return SYSTEM;
  }

  public static URL getSystemResource(String name) {
    return SYSTEM.getResource(name);
  }

  public static InputStream getSystemResourceAsStream(String name) {
    return SYSTEM.getResourceAsStream(name);
  }

  public final ClassLoader getParent() {
    return parent;
  }

  public String getName() {
    return this == SYSTEM ? "app" : null;
  }

  public Class<?> loadClass(String name) throws ClassNotFoundException {
    return Class.forName(name, false, this);
  }

  public URL getResource(String name) {
    return null;
  }

  public InputStream getResourceAsStream(String name) {
    return null;
  }
}
