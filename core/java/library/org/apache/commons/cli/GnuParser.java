package org.apache.commons.cli;

import java.util.List;

@Deprecated
public class GnuParser extends Parser {
  List<String> cut(Options options, String arg) {
    List<String> words = cutAtEquals(options, arg);
    String first = arg.substring(0, 2);
    return words == null && options.hasOption(first) ? List.of(first, arg.substring(2)) : words;
  }
}
