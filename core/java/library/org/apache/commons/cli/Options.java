package org.apache.commons.cli;

import java.io.Serializable;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The options that a program understands. */
public class Options implements Serializable {
  private final Map<String, Option> byKey = new LinkedHashMap<>();

  public Options addOption(Option option) {
    byKey.put(option.getKey(), option);
    return this;
  }

  public Options addOption(String name, String description) {
    return addOption(name, false, description);
  }

  public Options addOption(String name, boolean hasArg, String description) {
    return addOption(name, null, hasArg, description);
  }

  public Options addOption(String name, String longName, boolean hasArg, String description) {
    return addOption(new Option(name, longName, hasArg, description));
  }

  public Options addRequiredOption(String name, String longName, boolean hasArg, String description) {
    Option option = new Option(name, longName, hasArg, description);
    option.setRequired(true);
    return addOption(option);
  }

  public Collection<Option> getOptions() {
    return List.copyOf(byKey.values());
  }

  public List getRequiredOptions() {
    return byKey.values().stream().filter(Option::isRequired).map(Option::getKey).toList();
  }

  public Option getOption(String name) {
    String bare = bare(name);
    if (byKey.containsKey(bare)) return byKey.get(bare);
    return byKey.values().stream().filter(option -> bare.equals(option.getLongOpt())).findFirst().orElse(null);
  }

  public boolean hasOption(String name) {
    return getOption(name) != null;
  }

  public boolean hasShortOption(String name) {
    return byKey.containsKey(bare(name));
  }

  public boolean hasLongOption(String name) {
    return hasOption(name) && bare(name).equals(getOption(name).getLongOpt());
  }

  /** The long names that start so. */
  public List<String> getMatchingOptions(String start) {
    if (hasLongOption(start)) return List.of(bare(start));
    return byKey.values().stream().map(Option::getLongOpt).filter(name -> name != null && name.startsWith(bare(start)))
        .toList();
  }

  static String bare(String word) {
    return word.substring(word.startsWith("--") ? 2 : word.startsWith("-") ? 1 : 0);
  }
}
