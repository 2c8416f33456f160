package org.apache.commons.cli;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Properties;

/** The options that were given, and the words that were left. */
public class CommandLine implements Serializable {
  final List<Option> given = new ArrayList<>();
  private final List<String> args = new ArrayList<>();

  protected CommandLine() {}

  public List<String> getArgList() {
    return args;
  }

  public String[] getArgs() {
    return args.toArray(new String[0]);
  }

  public Option[] getOptions() {
    return given.toArray(new Option[0]);
  }

  public Iterator<Option> iterator() {
    return given.iterator();
  }

  public boolean hasOption(String name) {
    return !named(name).isEmpty();
  }

  public boolean hasOption(char name) {
    return hasOption(String.valueOf(name));
  }

  public boolean hasOption(Option option) {
    return given.contains(option);
  }

  public String getOptionValue(String name) {
    return getOptionValue(name, null);
  }

  public String getOptionValue(char name) {
    return getOptionValue(name, null);
  }

  public String getOptionValue(Option option) {
    return getOptionValue(option, null);
  }

  public String getOptionValue(char name, String defaultValue) {
    return getOptionValue(String.valueOf(name), defaultValue);
  }

  public String getOptionValue(Option option, String defaultValue) {
    return getOptionValue(option.getKey(), defaultValue);
  }

  public String getOptionValue(String name, String defaultValue) {
    String[] values = getOptionValues(name);
    return values == null ? defaultValue : values[0];
  }

  public String[] getOptionValues(char name) {
    return getOptionValues(String.valueOf(name));
  }

  public String[] getOptionValues(Option option) {
    return getOptionValues(option.getKey());
  }

  public String[] getOptionValues(String name) {
    List<String> values = new ArrayList<>();
    for (Option option : named(name)) values.addAll(option.getValuesList());
    return values.isEmpty() ? null : values.toArray(new String[0]);
  }

  public Properties getOptionProperties(String name) {
    Properties properties = new Properties();
    for (Option option : named(name)) {
      List<String> values = option.getValuesList();
      for (int i = 0; i < values.size(); i += 2)
        properties.put(values.get(i), i + 1 < values.size() ? values.get(i + 1) : "true");
    }
    return properties;
  }

  private List<Option> named(String name) {
    String bare = Options.bare(name);
    return given.stream().filter(option -> bare.equals(option.getOpt()) || bare.equals(option.getLongOpt())).toList();
  }
}
