package org.apache.hadoop.util;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Takes Hadoop's own options, such as -D and -files, from the front of a program's arguments. */
public class GenericOptionsParser {
  private final Configuration conf;
  private String[] remaining = {};
  private boolean successful;

  public GenericOptionsParser(String[] args) throws IOException {
    this(new Configuration(), args);
  }

  public GenericOptionsParser(Configuration conf, String[] args) throws IOException {
    this.conf = conf;
    List<String> words = args == null ? List.of() : detachValues(args);
    List<String[]> options = new ArrayList<>();
    int next = 0;
    for (; next < words.size(); next++) {
      String[] option = asOption(words.get(next));
      if (option == null) break;
      if (++next == words.size() || asOption(words.get(next)) != null) {
        System.err.println("options parsing failed: Missing argument for option: " + option[0]);
        return;
      }
      options.add(new String[] {option[0], words.get(next)});
    }
    List<String> rest = new ArrayList<>(words.subList(next, words.size()));
    if (!rest.isEmpty() && rest.get(0).equals("-")) rest.remove(0);
    rest.removeIf("--"::equals);
    remaining = rest.toArray(remaining);

    // -D wins over the other options, wherever it stands.
    for (String[] option : options) {
      if (!option[0].equals("D")) apply(option[0], option[1]);
    }
    for (String[] option : options) {
      if (option[0].equals("D")) define(option[1]);
    }
    conf.setBoolean("mapreduce.client.genericoptionsparser.used", true);
    successful = true;
  }

  public String[] getRemainingArgs() {
    return remaining.clone();
  }

  public Configuration getConfiguration() {
    return conf;
  }

  public boolean isParseSuccessful() {
    return successful;
  }

  public static void printGenericCommandUsage(PrintStream out) {
    out.print("""
        Generic options supported are:
        -conf <configuration file>        specify an application configuration file
        -D <property=value>               define a value for a given property
        -fs <file:///|hdfs://namenode:port> specify default filesystem URL to use, overrides 'fs.defaultFS' property \
        from configurations.
        -jt <local|resourcemanager:port>  specify a ResourceManager
        -files <file1,...>                specify a comma-separated list of files to be copied to the map reduce cluster
        -libjars <jar1,...>               specify a comma-separated list of jar files to be included in the classpath
        -archives <archive1,...>          specify a comma-separated list of archives to be unarchived on the compute \
        machines

        The general command line syntax is:
        command [genericOptions] [commandOptions]

        """);
  }

  /** Makes two words of `-Da=1` or `-fs=x`, even among the program's own arguments, up to an unknown option. */
  private static List<String> detachValues(String[] args) {
    List<String> words = new ArrayList<>();
    boolean stopped = false;
    for (String word : args) {
      String[] option = stopped ? null : asOption(word);
      stopped |= option == null && word.startsWith("-") && !word.equals("-");
      if (option == null || option[1] == null) {
        words.add(word);
      } else {
        words.add((word.startsWith("--") ? "--" : "-") + option[0]);
        words.add(option[1]);
      }
    }
    return words;
  }

  /** The option's name and the value attached to it, if any; null for a word that is no generic option. */
  private static String[] asOption(String word) {
    if (!word.startsWith("-")) return null;
    String text = word.substring(word.startsWith("--") ? 2 : 1);
    int equals = text.indexOf('=');
    String name = equals < 0 ? text : text.substring(0, equals);
    return switch (name) {
      case "D", "conf", "fs", "jt", "files", "libjars", "archives" ->
          new String[] {name, equals < 0 ? null : text.substring(equals + 1)};
      default -> word.startsWith("-D") ? new String[] {"D", word.substring(2)} : null;
    };
  }

  private void define(String assignment) {
    int equals = assignment.indexOf('=');
    if (equals >= 0) conf.set(assignment.substring(0, equals), assignment.substring(equals + 1), "from command line");
  }

  private void apply(String name, String value) throws IOException {
    switch (name) {
      case "conf" -> conf.addResource(new Path(value));
      case "fs" -> FileSystem.setDefaultUri(conf, value);
      case "jt" -> conf.set("yarn.resourcemanager.address", value, "from -jt command line option");
      case "files" -> conf.set("tmpfiles", qualified(value), "from -files command line option");
      case "libjars" -> conf.set("tmpjars", qualified(value), "from -libjars command line option");
      default -> conf.set("tmparchives", qualified(value), "from -archives command line option");
    }
  }

  private String qualified(String files) throws IOException {
    FileSystem local = FileSystem.getLocal(conf);
    StringJoiner list = new StringJoiner(",");
    for (String file : files.split(",")) {
      if (file.isEmpty()) throw new IllegalArgumentException("File name can't be empty string");
      Path path = new Path(URI.create(file));
      if (!local.exists(path)) throw new FileNotFoundException("File " + file + " does not exist");
      list.add(local.makeQualified(path).toString());
    }
    return list.toString();
  }
}
