package org.apache.commons.cli;

import java.util.List;

public class DefaultParser extends PosixParser {
  List<String> cut(Options options, String arg) throws ParseException {
    List<String> words = arg.startsWith("--") ? null : cutAtEquals(options, arg);
    return words != null ? words : super.cut(options, arg);
  }

  boolean isFilled(Option option) {
    return option.getArgs() == Option.UNLIMITED_VALUES ? super.isFilled(option) : !option.takesMore();
  }
}
