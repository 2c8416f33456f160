package org.apache.commons.cli;

import java.util.List;

@Deprecated
public class BasicParser extends Parser {
  List<String> cut(Options options, String arg) {
    return null;
  }
}
