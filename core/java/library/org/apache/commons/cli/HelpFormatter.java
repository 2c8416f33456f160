package org.apache.commons.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Prints a usage line and a table of options. */
public class HelpFormatter {
  public static final int DEFAULT_WIDTH = 74;
  public static final int DEFAULT_LEFT_PAD = 1;
  public static final int DEFAULT_DESC_PAD = 3;
  private static final String USAGE = "usage: ";

  private int width = DEFAULT_WIDTH;
  private Comparator<Option> order = Comparator.comparing(Option::getKey, String.CASE_INSENSITIVE_ORDER);

  public int getWidth() {
    return width;
  }

  public void setWidth(int width) {
    this.width = width;
  }

  public void setOptionComparator(Comparator<Option> order) {
    this.order = order;
  }

  public void printHelp(String syntax, Options options) {
    printHelp(syntax, options, false);
  }

  public void printHelp(String syntax, Options options, boolean autoUsage) {
    printHelp(syntax, null, options, null, autoUsage);
  }

  public void printHelp(String syntax, String header, Options options, String footer) {
    printHelp(syntax, header, options, footer, false);
  }

  public void printHelp(String syntax, String header, Options options, String footer, boolean autoUsage) {
    printHelp(width, syntax, header, options, footer, autoUsage);
  }

  public void printHelp(int width, String syntax, String header, Options options, String footer) {
    printHelp(width, syntax, header, options, footer, false);
  }

  public void printHelp(int width, String syntax, String header, Options options, String footer, boolean autoUsage) {
    PrintWriter out = new PrintWriter(System.out);
    printHelp(out, width, syntax, header, options, DEFAULT_LEFT_PAD, DEFAULT_DESC_PAD, footer, autoUsage);
    out.flush();
  }

  public void printHelp(PrintWriter out, int width, String syntax, String header, Options options, int leftPad,
      int descPad, String footer, boolean autoUsage) {
    if (autoUsage) printUsage(out, width, syntax, options);
    else printUsage(out, width, syntax);
    if (header != null && !header.isEmpty()) printWrapped(out, width, header);
    printOptions(out, width, options, leftPad, descPad);
    if (footer != null && !footer.isEmpty()) printWrapped(out, width, footer);
  }

  public void printUsage(PrintWriter out, int width, String syntax) {
    printWrapped(out, width, USAGE.length() + syntax.indexOf(' ') + 1, USAGE + syntax);
  }

  public void printUsage(PrintWriter out, int width, String program, Options options) {
    StringBuilder line = new StringBuilder(USAGE + program);
    for (Option option : sorted(options)) {
      String text = (option.getOpt() == null ? "--" : "-") + option.getKey() + argument(option);
      line.append(option.isRequired() ? " " + text : " [" + text + "]");
    }
    printWrapped(out, width, USAGE.length(), line.toString());
  }

  public void printOptions(PrintWriter out, int width, Options options, int leftPad, int descPad) {
    int column = sorted(options).stream().mapToInt(option -> label(option).length()).max().orElse(0) + descPad;
    for (Option option : sorted(options)) {
      String start = " ".repeat(leftPad) + label(option) + " ".repeat(column - label(option).length());
      printWrapped(out, width, leftPad + column, start + Objects.toString(option.getDescription(), ""));
    }
    if (options.getOptions().isEmpty()) out.println();
  }

  public void printWrapped(PrintWriter out, int width, String text) {
    printWrapped(out, width, 0, text);
  }

  public void printWrapped(PrintWriter out, int width, int indent, String text) {
    String margin = " ".repeat(indent < width ? indent : 1);
    for (String line : text.split("\n")) {
      while (line.length() > width) {
        int blank = line.lastIndexOf(' ', width);
        int end = blank > margin.length() ? blank : width;
        out.println(line.substring(0, end).stripTrailing());
        line = margin + line.substring(end).trim();
      }
      out.println(line.stripTrailing());
    }
  }

  private List<Option> sorted(Options options) {
    List<Option> all = new ArrayList<>(options.getOptions());
    if (order != null) all.sort(order);
    return all;
  }

  private static String label(Option option) {
    if (option.getOpt() == null) return "   --" + option.getLongOpt() + argument(option);
    return "-" + option.getOpt() + (option.hasLongOpt() ? ",--" + option.getLongOpt() : "") + argument(option);
  }

  private static String argument(Option option) {
    return option.hasArg() ? " <" + Objects.toString(option.getArgName(), "arg") + ">" : "";
  }
}
