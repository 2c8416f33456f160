package org.apache.commons.cli;

import java.util.List;

@Deprecated
public class PosixParser extends Parser {
  List<String> cut(Options options, String arg) throws ParseException {
    String name = arg.split("=", 2)[0];
    List<String> matches = options.getMatchingOptions(name);
    if (matches.size() > 1) {
      throw new UnrecognizedOptionException(
          "Ambiguous option: '" + name + "'  (could be: '" + String.join("', '", matches) + "')", name);
    }
    if (matches.isEmpty()) return arg.startsWith("--") ? null : cutIntoLetters(options, arg);
    String whole = "--" + matches.get(0);
    return name.equals(arg) ? List.of(whole) : cutAtEquals(options, whole + arg.substring(name.length()));
  }
}
