package org.apache.commons.cli;

/** Builds one option at a time, in static state. */
@Deprecated
public final class OptionBuilder {
  private static final OptionBuilder INSTANCE = new OptionBuilder();
  private static Option.Builder next = Option.builder();

  private OptionBuilder() {}

  public static OptionBuilder withLongOpt(String name) {
    next.longOpt(name);
    return INSTANCE;
  }

  public static OptionBuilder withArgName(String name) {
    next.argName(name);
    return INSTANCE;
  }

  public static OptionBuilder withDescription(String description) {
    next.desc(description);
    return INSTANCE;
  }

  public static OptionBuilder isRequired() {
    next.required();
    return INSTANCE;
  }

  public static OptionBuilder isRequired(boolean required) {
    next.required(required);
    return INSTANCE;
  }

  public static OptionBuilder hasArg() {
    next.hasArg();
    return INSTANCE;
  }

  public static OptionBuilder hasArg(boolean hasArg) {
    next.hasArg(hasArg);
    return INSTANCE;
  }

  public static OptionBuilder hasArgs() {
    next.hasArgs();
    return INSTANCE;
  }

  public static OptionBuilder hasArgs(int count) {
    next.numberOfArgs(count);
    return INSTANCE;
  }

  public static OptionBuilder hasOptionalArg() {
    next.hasArg().optionalArg(true);
    return INSTANCE;
  }

  public static OptionBuilder hasOptionalArgs() {
    next.hasArgs().optionalArg(true);
    return INSTANCE;
  }

  public static OptionBuilder hasOptionalArgs(int count) {
    next.numberOfArgs(count).optionalArg(true);
    return INSTANCE;
  }

  public static OptionBuilder withValueSeparator() {
    next.valueSeparator();
    return INSTANCE;
  }

  public static OptionBuilder withValueSeparator(char separator) {
    next.valueSeparator(separator);
    return INSTANCE;
  }

  public static Option create() throws IllegalArgumentException {
    return create(null);
  }

  public static Option create(char name) throws IllegalArgumentException {
    return create(String.valueOf(name));
  }

  public static Option create(String name) throws IllegalArgumentException {
    Option.Builder done = next;
    next = Option.builder();
    return done.option(name).get();
  }
}
