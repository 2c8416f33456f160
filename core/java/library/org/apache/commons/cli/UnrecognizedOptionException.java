package org.apache.commons.cli;

public class UnrecognizedOptionException extends ParseException {
  private final String option;

  public UnrecognizedOptionException(String message) {
    this(message, null);
  }

  public UnrecognizedOptionException(String message, String option) {
    super(message);
    this.option = option;
  }

  public String getOption() {
    return option;
  }
}
