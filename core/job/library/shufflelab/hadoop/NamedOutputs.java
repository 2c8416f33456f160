package shufflelab.hadoop;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.apache.hadoop.conf.Configuration;

/** A job's named outputs, as MultipleOutputs keeps them in the configuration under its API's prefix. */
public final class NamedOutputs {
  private final Configuration conf;
  private final String listProperty;
  private final String prefix;

  public NamedOutputs(Configuration conf, String listProperty, String prefix) {
    this.conf = conf;
    this.listProperty = listProperty;
    this.prefix = prefix;
  }

  public static void checkToken(String name) {
    if (name == null || name.isEmpty()) throw new IllegalArgumentException("Name cannot be NULL or emtpy");
    for (char c : name.toCharArray()) {
      if (c > 'z' || !Character.isLetterOrDigit(c)) {
        throw new IllegalArgumentException("Name cannot be have a '" + c + "' char");
      }
    }
  }

  public static void checkNotDefault(String name) {
    if (name.equals("part")) throw new IllegalArgumentException("output name cannot be 'part'");
  }

  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (StringTokenizer words = new StringTokenizer(conf.get(listProperty, "")); words.hasMoreTokens();) {
      names.add(words.nextToken());
    }
    return names;
  }

  public void add(String name, Class<?> format, Class<?> keyClass, Class<?> valueClass) {
    checkToken(name);
    checkNotDefault(name);
    if (names().contains(name)) {
      throw new IllegalArgumentException("Named output '" + name + "' already alreadyDefined");
    }
    conf.set(listProperty, conf.get(listProperty, "") + " " + name);
    conf.set(prefix + name + ".format", format.getName());
    conf.set(prefix + name + ".key", keyClass.getName());
    conf.set(prefix + name + ".value", valueClass.getName());
  }

  public void checkDefined(String name) {
    if (!names().contains(name)) throw new IllegalArgumentException("Named output '" + name + "' not defined");
  }

  /** The output's "format", "key" or "value" class. */
  public Class classOf(String name, String role) {
    checkDefined(name);
    return conf.getClass(prefix + name + "." + role, null);
  }
}
