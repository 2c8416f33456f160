package org.apache.hadoop.conf;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.StringUtils;
import shufflelab.hadoop.Places;
import shufflelab.io.Workspace;
import shufflelab.io.WorkspaceInput;

/** Named settings: what the program set, over what its resources hold, over Hadoop's defaults. */
public class Configuration implements Iterable<Map.Entry<String, String>>, Writable {
  private static final String PROGRAM = "programmatically";

  /** A null value hides the default. */
  private record Setting(String value, String source, boolean fromResource, boolean isFinal) {}

  private final Map<String, Setting> settings;
  private boolean loadDefaults;
  private String resources = "";

  public Configuration() {
    this(true);
  }

  public Configuration(boolean loadDefaults) {
    settings = new HashMap<>();
    this.loadDefaults = loadDefaults;
  }

  public Configuration(Configuration other) {
    settings = new HashMap<>(other.settings);
    loadDefaults = other.loadDefaults;
    resources = other.resources;
  }

  public static void addDeprecation(String key, String newKey) {
    DeprecatedKeys.add(key, newKey);
  }

  public static void addDeprecation(String key, String newKey, String customMessage) {
    addDeprecation(key, newKey);
  }

  public static boolean isDeprecated(String key) {
    return !DeprecatedKeys.current(key).equals(key);
  }

  /** Hadoop looks on the class path for these; a workspace has none, so there is never anything to add. */
  public static void addDefaultResource(String name) {}

  /** Adds the workspace's file of this name, if there is one. */
  public void addResource(String name) {
    if (isReadable(name)) {
      try (InputStream in = new WorkspaceInput(name)) {
        load(in, name);
      } catch (IOException e) {
        throw new RuntimeException(e);
      }
    }
    resources += ", " + name;
  }

  public void addResource(Path file) {
    addResource(Places.spelling(file));
  }

  public void addResource(URL url) {
    try {
      addResource(url.openStream(), url.toString());
    } catch (IOException e) {
      throw new RuntimeException(e);
    }
  }

  public void addResource(InputStream in) {
    addResource(in, in.toString());
  }

  public void addResource(InputStream in, String name) {
    try (InputStream source = in) {
      load(source, name);
    } catch (IOException e) {
      throw new RuntimeException(e);
    }
    resources += ", " + name;
  }

  public void addResource(Configuration other) {
    other.settings.forEach((name, setting) -> load(name, setting.value, setting.source, false));
  }

  /** Resources are read when they are added, so nothing changes. */
  public void reloadConfiguration() {}

  public void setQuietMode(boolean quiet) {}

  public String get(String name) {
    return get(name, null);
  }

  public String get(String name, String defaultValue) {
    String value = getRaw(name);
    if (value == null) value = defaultValue;
    return value == null || value.indexOf('$') < 0 ? value : Variables.expand(value, this);
  }

  public String getRaw(String name) {
    String key = name.trim();
    Setting setting = settings.get(key);
    if (setting == null) {
      key = DeprecatedKeys.current(key);
      setting = settings.get(key);
    }
    if (setting != null) return setting.value;
    return loadDefaults ? Defaults.TABLE.find(key) : null;
  }

  public String getTrimmed(String name) {
    return getTrimmed(name, null);
  }

  public String getTrimmed(String name, String defaultValue) {
    String value = get(name);
    return value == null ? defaultValue : value.trim();
  }

  public void set(String name, String value) {
    set(name, value, null);
  }

  public void set(String name, String value, String source) {
    if (name == null) throw new IllegalArgumentException("Property name must not be null");
    if (value == null) throw new IllegalArgumentException("The value of property " + name + " must not be null");
    String key = currentName(name);
    settings.put(key, new Setting(value, source == null ? PROGRAM : source, false, isFinal(key)));
  }

  public void unset(String name) {
    settings.put(currentName(name), new Setting(null, PROGRAM, true, false));
  }

  public void setIfUnset(String name, String value) {
    if (get(name) == null) set(name, value);
  }

  public int getInt(String name, int defaultValue) {
    String value = getTrimmed(name);
    if (value == null) return defaultValue;
    String hex = hexDigits(value);
    return hex == null ? Integer.parseInt(value) : Integer.parseInt(hex, 16);
  }

  public int[] getInts(String name) {
    String[] strings = getTrimmedStrings(name);
    int[] numbers = new int[strings.length];
    for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(strings[i]);
    return numbers;
  }

  public void setInt(String name, int value) {
    set(name, String.valueOf(value));
  }

  public long getLong(String name, long defaultValue) {
    String value = getTrimmed(name);
    if (value == null) return defaultValue;
    String hex = hexDigits(value);
    return hex == null ? Long.parseLong(value) : Long.parseLong(hex, 16);
  }

  public long getLongBytes(String name, long defaultValue) {
    String value = getTrimmed(name);
    return value == null ? defaultValue : StringUtils.TraditionalBinaryPrefix.string2long(value);
  }

  public void setLong(String name, long value) {
    set(name, String.valueOf(value));
  }

  public float getFloat(String name, float defaultValue) {
    String value = getTrimmed(name);
    return value == null ? defaultValue : Float.parseFloat(value);
  }

  public void setFloat(String name, float value) {
    set(name, String.valueOf(value));
  }

  public double getDouble(String name, double defaultValue) {
    String value = getTrimmed(name);
    return value == null ? defaultValue : Double.parseDouble(value);
  }

  public void setDouble(String name, double value) {
    set(name, String.valueOf(value));
  }

  public boolean getBoolean(String name, boolean defaultValue) {
    String value = getTrimmed(name);
    if (value == null) return defaultValue;
    return value.equalsIgnoreCase("true") || !value.equalsIgnoreCase("false") && defaultValue;
  }

  public void setBoolean(String name, boolean value) {
    set(name, String.valueOf(value));
  }

  public void setBooleanIfUnset(String name, boolean value) {
    setIfUnset(name, String.valueOf(value));
  }

  public <T extends Enum<T>> void setEnum(String name, T value) {
    set(name, value.toString());
  }

  public <T extends Enum<T>> T getEnum(String name, T defaultValue) {
    String value = getTrimmed(name);
    return value == null ? defaultValue : Enum.valueOf(defaultValue.getDeclaringClass(), value);
  }

  public void setTimeDuration(String name, long value, TimeUnit unit) {
    set(name, Durations.format(value, unit));
  }

  public long getTimeDuration(String name, long defaultValue, TimeUnit unit) {
    String value = get(name);
    return value == null ? defaultValue : Durations.parse(value, unit);
  }

  public long getTimeDuration(String name, String defaultValue, TimeUnit unit) {
    return Durations.parse(get(name, defaultValue), unit);
  }

  public long[] getTimeDurations(String name, TimeUnit unit) {
    return Arrays.stream(getTrimmedStrings(name)).mapToLong(value -> Durations.parse(value, unit)).toArray();
  }

  public IntegerRanges getRange(String name, String defaultValue) {
    return new IntegerRanges(get(name, defaultValue));
  }

  /** There are no credential providers, so a password is an ordinary setting. */
  public char[] getPassword(String name) throws IOException {
    String value = get(name);
    return value == null ? null : value.toCharArray();
  }

  public Pattern getPattern(String name, Pattern defaultValue) {
    String value = get(name);
    try {
      return value == null || value.isEmpty() ? defaultValue : Pattern.compile(value);
    } catch (PatternSyntaxException e) {
      return defaultValue;
    }
  }

  public void setPattern(String name, Pattern pattern) {
    set(name, pattern.pattern());
  }

  public Collection<String> getStringCollection(String name) {
    return StringUtils.getStringCollection(get(name));
  }

  public String[] getStrings(String name) {
    return StringUtils.getStrings(get(name));
  }

  public String[] getStrings(String name, String... defaultValue) {
    return get(name) == null ? defaultValue : getStrings(name);
  }

  public Collection<String> getTrimmedStringCollection(String name) {
    String value = get(name);
    return value == null ? new ArrayList<>() : StringUtils.getTrimmedStringCollection(value);
  }

  public String[] getTrimmedStrings(String name) {
    return StringUtils.getTrimmedStrings(get(name));
  }

  public String[] getTrimmedStrings(String name, String... defaultValue) {
    return get(name) == null ? defaultValue : getTrimmedStrings(name);
  }

  public void setStrings(String name, String... values) {
    set(name, StringUtils.arrayToString(values));
  }

  public Class<?> getClassByName(String name) throws ClassNotFoundException {
    Class<?> type = getClassByNameOrNull(name);
    if (type == null) throw new ClassNotFoundException("Class " + name + " not found");
    return type;
  }

  public Class<?> getClassByNameOrNull(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  public Class<?>[] getClasses(String name, Class<?>... defaultValue) {
    if (getRaw(name) == null) return defaultValue;
    String[] names = getTrimmedStrings(name);
    Class<?>[] classes = new Class<?>[names.length];
    for (int i = 0; i < names.length; i++) classes[i] = requireClass(names[i]);
    return classes;
  }

  public Class<?> getClass(String name, Class<?> defaultValue) {
    String value = getTrimmed(name);
    return value == null ? defaultValue : requireClass(value);
  }

  public <U> Class<? extends U> getClass(String name, Class<? extends U> defaultValue, Class<U> supertype) {
    try {
      Class<?> type = getClass(name, defaultValue);
      if (type != null) checkSubclass(type, supertype);
      return (Class<? extends U>) type;
    } catch (RuntimeException e) {
      throw new RuntimeException(e);
    }
  }

  public <U> List<U> getInstances(String name, Class<U> supertype) {
    List<U> instances = new ArrayList<>();
    for (Class<?> type : getClasses(name)) {
      if (!supertype.isAssignableFrom(type)) throw new RuntimeException(type + " does not implement " + supertype);
      instances.add(supertype.cast(ReflectionUtils.newInstance(type, this)));
    }
    return instances;
  }

  public void setClass(String name, Class<?> theClass, Class<?> supertype) {
    checkSubclass(theClass, supertype);
    set(name, theClass.getName());
  }

  public ClassLoader getClassLoader() {
    return ClassLoader.getSystemClassLoader();
  }

  /** There is only one class loader. */
  public void setClassLoader(ClassLoader loader) {}

  public URL getResource(String name) {
    return getClassLoader().getResource(name);
  }

  public InputStream getConfResourceAsInputStream(String name) {
    try {
      return new WorkspaceInput(name);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  public Reader getConfResourceAsReader(String name) {
    InputStream in = getConfResourceAsInputStream(name);
    return in == null ? null : new InputStreamReader(in);
  }

  public String[] getPropertySources(String name) {
    if (getRaw(name) == null) return null;
    String key = currentName(name);
    Setting setting = settings.get(key);
    return new String[] {setting != null ? setting.source : Defaults.sourceOf(key)};
  }

  public Set<String> getFinalParameters() {
    Set<String> names = new HashSet<>(settings.keySet());
    names.removeIf(name -> !isFinal(name));
    return names;
  }

  public int size() {
    return rawValues().size();
  }

  public void clear() {
    settings.clear();
    loadDefaults = false;
  }

  public Iterator<Map.Entry<String, String>> iterator() {
    return rawValues().entrySet().iterator();
  }

  public Map<String, String> getPropsWithPrefix(String prefix) {
    Map<String, String> found = new HashMap<>();
    for (String name : rawValues().keySet()) {
      if (name.startsWith(prefix)) found.put(name.substring(prefix.length()), get(name));
    }
    return found;
  }

  public Map<String, String> getValByRegex(String regex) {
    Pattern pattern = Pattern.compile(regex);
    Map<String, String> found = new HashMap<>();
    for (String name : rawValues().keySet()) {
      if (pattern.matcher(name).find()) found.put(name, get(name));
    }
    return found;
  }

  public void writeXml(OutputStream out) throws IOException {
    writeXml(new OutputStreamWriter(out));
  }

  public void writeXml(Writer out) throws IOException {
    out.write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?><configuration>\n");
    for (Map.Entry<String, String> entry : this) {
      String name = entry.getKey();
      out.write("<property>" + ConfigurationXml.element("name", name)
          + ConfigurationXml.element("value", entry.getValue()) + ConfigurationXml.element("final", isFinal(name))
          + ConfigurationXml.element("source", getPropertySources(name)[0]) + "</property>\n");
    }
    out.write("</configuration>");
    out.flush();
  }

  /** Writes only what differs from the defaults, which every reader has. */
  public void write(DataOutput out) throws IOException {
    out.writeBoolean(loadDefaults);
    out.writeInt(settings.size());
    for (Map.Entry<String, Setting> entry : settings.entrySet()) {
      WritableUtils.writeString(out, entry.getKey());
      WritableUtils.writeString(out, entry.getValue().value);
    }
  }

  public void readFields(DataInput in) throws IOException {
    settings.clear();
    loadDefaults = in.readBoolean();
    for (int left = in.readInt(); left > 0; left--) {
      settings.put(WritableUtils.readString(in), new Setting(WritableUtils.readString(in), PROGRAM, false, false));
    }
  }

  public String toString() {
    if (loadDefaults) return "Configuration: core-default.xml, core-site.xml" + resources;
    return "Configuration: " + (resources.isEmpty() ? "" : resources.substring(2));
  }

  /** Numbers written as `2-3,5,7-`. */
  public static class IntegerRanges extends NumberRanges {
    public IntegerRanges() {
      this("");
    }

    public IntegerRanges(String text) {
      super(text);
    }
  }

  private static String currentName(String name) {
    return DeprecatedKeys.current(name.trim());
  }

  private static String hexDigits(String value) {
    int start = value.startsWith("-") ? 1 : 0;
    boolean isHex = value.startsWith("0x", start) || value.startsWith("0X", start);
    return isHex ? value.substring(0, start) + value.substring(start + 2) : null;
  }

  private static void checkSubclass(Class<?> type, Class<?> supertype) {
    if (!supertype.isAssignableFrom(type)) throw new RuntimeException(type + " not " + supertype.getName());
  }

  // Programs often add their own cluster's files; Hadoop skips a resource that it cannot find.
  private static boolean isReadable(String path) {
    try {
      return Workspace.size(path) >= 0;
    } catch (IOException outsideTheWorkspace) {
      return false;
    }
  }

  private Class<?> requireClass(String name) {
    try {
      return getClassByName(name);
    } catch (ClassNotFoundException e) {
      throw new RuntimeException(e);
    }
  }

  private boolean isFinal(String key) {
    Setting setting = settings.get(key);
    return setting != null && setting.isFinal;
  }

  private void load(InputStream xml, String source) throws IOException {
    for (Map<String, String> fields : ConfigurationXml.read(xml, source)) {
      String name = fields.get("name");
      if (name != null) load(currentName(name), fields.get("value"), source, "true".equals(fields.get("final")));
    }
  }

  private void load(String key, String value, String source, boolean isFinal) {
    Setting old = settings.get(key);
    if (value != null && (old == null || old.fromResource && !old.isFinal)) {
      settings.put(key, new Setting(value, source, true, isFinal));
    }
  }

  private Map<String, String> rawValues() {
    Map<String, String> values = new HashMap<>();
    if (loadDefaults) Defaults.TABLE.addAllTo(values);
    settings.forEach((name, setting) -> values.compute(name, (key, old) -> setting.value));
    return values;
  }
}
