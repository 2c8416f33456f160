package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ConcurrentHashMap;

/** String settings, with defaults and a text form. */
public class Properties extends Hashtable<Object, Object> {
  private static final int DEFAULT_CAPACITY = 8;
  /** list() cuts longer values short. */
  private static final int LISTED_WIDTH = 40;

  protected Properties defaults;

  public Properties() {
    this(DEFAULT_CAPACITY);
  }

  public Properties(int initialCapacity) {
    storage = new ConcurrentHashMap<Object, Object>(initialCapacity);
  }

  public Properties(Properties defaults) {
    this();
    this.defaults = defaults;
  }

  public Object setProperty(String key, String value) {
    return put(key, value);
  }

  public String getProperty(String key) {
    if (storage.get(key) instanceof String value) return value;
    return defaults == null ? null : defaults.getProperty(key);
  }

  public String getProperty(String key, String defaultValue) {
    String value = getProperty(key);
    return value != null ? value : defaultValue;
  }

  public Enumeration<?> propertyNames() {
    return collectInto(new Hashtable<String, Object>(), false).keys();
  }

  public Set<String> stringPropertyNames() {
    return Collections.<String>unmodifiableSet(collectInto(new HashMap<String, Object>(), true).keySet());
  }

  public void load(InputStream in) throws IOException {
    Objects.requireNonNull(in, "inStream parameter is null");
    load(new InputStreamReader(in, StandardCharsets.ISO_8859_1));
  }

  public void load(Reader reader) throws IOException {
    Objects.requireNonNull(reader, "reader parameter is null");
    PropertiesFormat.read(new BufferedReader(reader), this);
  }

  public void store(OutputStream out, String comments) throws IOException {
    PropertiesFormat.write(this, comments, true, new OutputStreamWriter(out, StandardCharsets.ISO_8859_1));
  }

  public void store(Writer writer, String comments) throws IOException {
    PropertiesFormat.write(this, comments, false, writer);
  }

  public void list(PrintStream out) {
    out.print(listing());
  }

  public void list(PrintWriter out) {
    out.print(listing());
  }

  private String listing() {
    StringBuilder text = new StringBuilder("-- listing properties --\n");
    for (Map.Entry<String, Object> entry : collectInto(new HashMap<String, Object>(), false).entrySet()) {
      String value = (String) entry.getValue();
      if (value.length() > LISTED_WIDTH) value = value.substring(0, LISTED_WIDTH - 3) + "...";
      text.append(entry.getKey() + "=" + value + "\n");
    }
    return text.toString();
  }

  private <M extends Map<String, Object>> M collectInto(M all, boolean onlyStrings) {
    if (defaults != null) defaults.collectInto(all, onlyStrings);
    for (Map.Entry<Object, Object> entry : entrySet()) {
      if (!onlyStrings || entry.getKey() instanceof String && entry.getValue() instanceof String) {
        all.put((String) entry.getKey(), entry.getValue());
      }
    }
    return all;
  }
}
