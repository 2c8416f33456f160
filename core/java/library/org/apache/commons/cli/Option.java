package org.apache.commons.cli;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** One option of a command line, with the values that it was given. */
public class Option implements Cloneable, Serializable {
  public static final int UNINITIALIZED = -1;
  public static final int UNLIMITED_VALUES = -2;

  private String name;
  private String longName;
  private String argName;
  private String description;
  private boolean required;
  private boolean optionalArg;
  private int argCount = UNINITIALIZED;
  private char separator;
  private List<String> values = new ArrayList<>();

  public Option(String name, String description) throws IllegalArgumentException {
    this(name, false, description);
  }

  public Option(String name, boolean hasArg, String description) throws IllegalArgumentException {
    this(name, null, hasArg, description);
  }

  public Option(String name, String longName, boolean hasArg, String description) throws IllegalArgumentException {
    this.name = name;
    this.longName = longName;
    this.description = description;
    if (hasArg) argCount = 1;
  }

  public static Builder builder() {
    return builder(null);
  }

  public static Builder builder(String name) {
    return new Builder().option(name);
  }

  public String getKey() {
    return name != null ? name : longName;
  }

  public int getId() {
    return getKey().charAt(0);
  }

  public String getOpt() {
    return name;
  }

  public String getLongOpt() {
    return longName;
  }

  public void setLongOpt(String longName) {
    this.longName = longName;
  }

  public boolean hasLongOpt() {
    return longName != null;
  }

  public String getArgName() {
    return argName;
  }

  public void setArgName(String argName) {
    this.argName = argName;
  }

  public boolean hasArgName() {
    return argName != null && !argName.isEmpty();
  }

  public String getDescription() {
    return description;
  }

  public void setDescription(String description) {
    this.description = description;
  }

  public boolean isRequired() {
    return required;
  }

  public void setRequired(boolean required) {
    this.required = required;
  }

  public boolean hasOptionalArg() {
    return optionalArg;
  }

  public void setOptionalArg(boolean optionalArg) {
    this.optionalArg = optionalArg;
  }

  public int getArgs() {
    return argCount;
  }

  public void setArgs(int count) {
    argCount = count;
  }

  public boolean hasArg() {
    return argCount > 0 || hasArgs();
  }

  public boolean hasArgs() {
    return argCount > 1 || argCount == UNLIMITED_VALUES;
  }

  public char getValueSeparator() {
    return separator;
  }

  public void setValueSeparator(char separator) {
    this.separator = separator;
  }

  public boolean hasValueSeparator() {
    return separator != 0;
  }

  public String getValue() {
    return getValue(0);
  }

  public String getValue(int index) {
    return values.isEmpty() ? null : values.get(index);
  }

  public String getValue(String defaultValue) {
    return values.isEmpty() ? defaultValue : values.get(0);
  }

  public String[] getValues() {
    return values.isEmpty() ? null : values.toArray(new String[0]);
  }

  public List<String> getValuesList() {
    return values;
  }

  public Object clone() {
    try {
      Option copy = (Option) super.clone();
      copy.values = new ArrayList<>(values);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new IllegalStateException(e);
    }
  }

  public boolean equals(Object other) {
    return other instanceof Option that && Objects.equals(name, that.name) && Objects.equals(longName, that.longName);
  }

  public int hashCode() {
    return Objects.hash(longName, name);
  }

  boolean takesMore() {
    return argCount == UNLIMITED_VALUES || values.size() < argCount;
  }

  void take(String word) {
    int at = hasValueSeparator() && values.size() != argCount - 1 ? word.indexOf(separator) : -1;
    values.add(at < 0 ? word : word.substring(0, at));
    if (at >= 0) take(word.substring(at + 1));
  }

  public static final class Builder implements Supplier<Option> {
    private final Option made = new Option(null, null);

    private Builder() {}

    public Builder option(String name) {
      made.name = name;
      return this;
    }

    public Builder longOpt(String longName) {
      made.longName = longName;
      return this;
    }

    public Builder argName(String argName) {
      made.argName = argName;
      return this;
    }

    public Builder desc(String description) {
      made.description = description;
      return this;
    }

    public Builder required() {
      return required(true);
    }

    public Builder required(boolean required) {
      made.required = required;
      return this;
    }

    public Builder hasArg() {
      return hasArg(true);
    }

    public Builder hasArg(boolean hasArg) {
      return numberOfArgs(hasArg ? 1 : UNINITIALIZED);
    }

    public Builder hasArgs() {
      return numberOfArgs(UNLIMITED_VALUES);
    }

    public Builder numberOfArgs(int count) {
      made.argCount = count;
      return this;
    }

    public Builder optionalArg(boolean optional) {
      made.optionalArg = optional;
      return optional && !made.hasArg() ? hasArg() : this;
    }

    public Builder valueSeparator() {
      return valueSeparator('=');
    }

    public Builder valueSeparator(char separator) {
      made.separator = separator;
      return this;
    }

    @Deprecated
    public Option build() {
      return get();
    }

    public Option get() {
      if (made.getKey() == null) throw new IllegalStateException("Either opt or longOpt must be specified");
      return (Option) made.clone();
    }
  }
}
