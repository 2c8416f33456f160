package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import shufflelab.io.ConsoleStream;

/** The console, the clock and the properties. Standard input and the environment are empty. */
public final class System {
  public static final InputStream in = new ByteArrayInputStream(new byte[0]);
  public static final PrintStream out = new PrintStream(new ConsoleStream(false));
  public static final PrintStream err = new PrintStream(new ConsoleStream(true));

  private static Properties properties;

  private System() {}

  public static void setIn(InputStream in) {
    replaceStream("in", in);
  }

  public static void setOut(PrintStream out) {
    replaceStream("out", out);
  }

  public static void setErr(PrintStream err) {
    replaceStream("err", err);
  }

  public static native long currentTimeMillis();

  public static native long nanoTime();

  public static native void arraycopy(Object source, int sourceIndex, Object target, int targetIndex, int length);

  public static native int identityHashCode(Object object);

  public static String lineSeparator() {
    return "\n";
  }

  public static Properties getProperties() {
    if (properties == null) properties = defaultProperties();
    return properties;
  }

  public static void setProperties(Properties properties) {
    System.properties = properties;
  }

  public static String getProperty(String key) {
    return getProperties().getProperty(checked(key));
  }

  public static String getProperty(String key, String defaultValue) {
    return getProperties().getProperty(checked(key), defaultValue);
  }

  public static String setProperty(String key, String value) {
    return (String) getProperties().setProperty(checked(key), value);
  }

  public static String clearProperty(String key) {
    return (String) getProperties().remove(checked(key));
  }

  public static String getenv(String name) {
    return getenv().get(Objects.requireNonNull(name));
  }

  public static Map<String, String> getenv() {
    return Collections.emptyMap();
  }

  public static void exit(int status) {
    Runtime.getRuntime().exit(status);
  }

  public static void gc() {
    Runtime.getRuntime().gc();
  }

  public static void runFinalization() {}

  public static void load(String filename) {
    Runtime.getRuntime().load(filename);
  }

  public static void loadLibrary(String name) {
    Runtime.getRuntime().loadLibrary(name);
  }

  private static String checked(String key) {
    if (key == null) throw new NullPointerException("key can't be null");
    if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
    return key;
  }

  private static Properties defaultProperties() {
    String[] pairs = {
      "file.encoding", "UTF-8",
      "file.separator", "/",
      "java.class.path", "",
      "java.io.tmpdir", "/tmp",
      "java.specification.version", "21",
      "java.vendor", "ShuffleLab",
      "java.version", "21",
      "java.vm.name", "ShuffleLab",
      "line.separator", "\n",
      "os.arch", "wasm32",
      "os.name", "Linux",
      "path.separator", ":",
      "user.country", "US",
      "user.dir", workingDirectory(),
      "user.home", workingDirectory(),
      "user.language", "en",
      "user.name", "user",
      "user.timezone", "UTC",
    };
    Properties defaults = new Properties();
    for (int i = 0; i < pairs.length; i += 2) defaults.setProperty(pairs[i], pairs[i + 1]);
    return defaults;
  }

  private static native String workingDirectory();

  /** Assigns to one of the three final fields. */
  private static native void replaceStream(String field, Object stream);
}
