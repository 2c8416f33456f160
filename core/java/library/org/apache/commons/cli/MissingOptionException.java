package org.apache.commons.cli;

import java.util.List;
import java.util.stream.Collectors;

public class MissingOptionException extends ParseException {
  private List<?> missing;

  public MissingOptionException(String message) {
    super(message);
  }

  public MissingOptionException(List<?> missing) {
    super("Missing required option" + (missing.size() == 1 ? ": " : "s: ")
        + missing.stream().map(Object::toString).collect(Collectors.joining(", ")));
    this.missing = missing;
  }

  public List getMissingOptions() {
    return missing;
  }
}
