package com.google.common.base;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Helpers for any object. */
public final class MoreObjects {
  private MoreObjects() {}

  public static <T> T firstNonNull(T first, T second) {
    return first != null ? first : Preconditions.checkNotNull(second, "Both parameters are null");
  }

  public static ToStringHelper toStringHelper(Object self) {
    return toStringHelper(self.getClass());
  }

  public static ToStringHelper toStringHelper(Class<?> type) {
    return toStringHelper(type.getSimpleName());
  }

  public static ToStringHelper toStringHelper(String className) {
    return new ToStringHelper(className);
  }

  /** Builds text like `Point{x=1, y=2}`. */
  public static final class ToStringHelper {
    private final String className;
    private final List<String> labels = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();
    private boolean omitsNulls;

    private ToStringHelper(String className) {
      this.className = className;
    }

    public ToStringHelper omitNullValues() {
      omitsNulls = true;
      return this;
    }

    public ToStringHelper add(String name, Object value) {
      labels.add(name + "=");
      values.add(value);
      return this;
    }

    public ToStringHelper addValue(Object value) {
      labels.add("");
      values.add(value);
      return this;
    }

    public String toString() {
      StringJoiner text = new StringJoiner(", ", className + "{", "}");
      for (int i = 0; i < values.size(); i++) {
        // Inside an array, arrays of every type show their elements.
        String bracketed = Arrays.deepToString(new Object[] {values.get(i)});
        if (values.get(i) != null || !omitsNulls) {
          text.add(labels.get(i) + bracketed.substring(1, bracketed.length() - 1));
        }
      }
      return text.toString();
    }
  }
}
