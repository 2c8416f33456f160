package org.apache.commons.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Reads words that each hold one option or one value. The parsers differ in how they cut arguments into such words. */
public abstract class Parser implements CommandLineParser {
  Parser() {}

  /** The words of an argument that starts with a hyphen and is not exactly an option; null if it holds none. */
  abstract List<String> cut(Options options, String arg) throws ParseException;

  public CommandLine parse(Options options, String[] args) throws ParseException {
    return parse(options, args, false);
  }

  public CommandLine parse(Options options, String[] args, boolean stopAtNonOption) throws ParseException {
    CommandLine line = new CommandLine();
    Deque<String> words = new ArrayDeque<>(args == null ? List.of() : Arrays.asList(args));
    Option open = null;
    while (!words.isEmpty()) {
      String word = words.poll();
      if (word.equals("--")) break;
      boolean isDashed = word.startsWith("-") && word.length() > 1;
      List<String> pieces = !isDashed ? null : options.hasOption(word) ? List.of(word) : cut(options, word);
      if (pieces != null) {
        for (String piece : pieces) {
          if (piece.startsWith("-") && options.hasOption(piece)) open = start(line, open, options.getOption(piece));
          else if (open.takesMore()) open.take(unquoted(piece));
          else line.getArgList().add(piece);
        }
      } else if (open != null && open.takesMore()) {
        open.take(unquoted(word));
      } else if (isDashed && !stopAtNonOption) {
        throw new UnrecognizedOptionException("Unrecognized option: " + word, word);
      } else {
        line.getArgList().add(word);
        if (stopAtNonOption) break;
      }
    }
    line.getArgList().addAll(words);
    checkFilled(open);
    List<String> missing = new ArrayList<String>(options.getRequiredOptions());
    missing.removeIf(line::hasOption);
    if (!missing.isEmpty()) throw new MissingOptionException(missing);
    return line;
  }

  boolean isFilled(Option option) {
    return !option.getValuesList().isEmpty();
  }

  /** `--name=value` as two words, if that option takes a value. */
  static List<String> cutAtEquals(Options options, String arg) {
    int equals = arg.indexOf('=');
    Option option = equals < 0 ? null : options.getOption(arg.substring(0, equals));
    return option != null && option.hasArg() ? List.of(arg.substring(0, equals), arg.substring(equals + 1)) : null;
  }

  /** `-abVALUE` as single letters, and then the value of the first that takes one. */
  static List<String> cutIntoLetters(Options options, String arg) {
    List<String> words = new ArrayList<>();
    for (int i = 1; i < arg.length(); i++) {
      Option option = options.getOption("-" + arg.charAt(i));
      if (option == null) return null;
      words.add("-" + arg.charAt(i));
      if (option.hasArg() && i + 1 < arg.length()) {
        words.add(arg.substring(i + 1));
        break;
      }
    }
    return words;
  }

  private Option start(CommandLine line, Option previous, Option option) throws ParseException {
    checkFilled(previous);
    Option copy = (Option) option.clone();
    line.given.add(copy);
    return copy;
  }

  private void checkFilled(Option option) throws ParseException {
    if (option != null && option.hasArg() && !option.hasOptionalArg() && !isFilled(option)) {
      throw new MissingArgumentException(option);
    }
  }

  private static String unquoted(String word) {
    return word.matches("\"[^\"]*\"") ? word.substring(1, word.length() - 1) : word;
  }
}
