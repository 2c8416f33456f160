package org.apache.commons.cli;

import java.util.List;

@Deprecated
public class GnuParser extends Parser {
  List<String> cut(Options options, String arg) {
    List<String> words = cutAtEquals(options, arg);
    Option first = options.getOption(arg.substring(0, 2));
    return words == null && first != null && first.hasArg() ? List.of(arg.substring(0, 2), arg.substring(2)) : words;
  }
}
