package com.google.common.base;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import shufflelab.util.Elements;

/** Joins values with a separator. Nulls are refused unless they are skipped or replaced. */
public class Joiner {
  private final String separator;
  private final boolean skipsNulls;
  private final String nullText;

  private Joiner(String separator, boolean skipsNulls, String nullText) {
    this.separator = Preconditions.checkNotNull(separator);
    this.skipsNulls = skipsNulls;
    this.nullText = nullText;
  }

  public static Joiner on(String separator) {
    return new Joiner(separator, false, null);
  }

  public static Joiner on(char separator) {
    return on(String.valueOf(separator));
  }

  public Joiner skipNulls() {
    if (nullText != null) throw new UnsupportedOperationException("already specified useForNull");
    return new Joiner(separator, true, null);
  }

  public Joiner useForNull(String text) {
    if (skipsNulls) throw new UnsupportedOperationException("already specified skipNulls");
    if (nullText != null) throw new UnsupportedOperationException("already specified useForNull");
    return new Joiner(separator, false, Preconditions.checkNotNull(text));
  }

  public MapJoiner withKeyValueSeparator(String keyValueSeparator) {
    if (skipsNulls) throw new UnsupportedOperationException("can't use .skipNulls() with maps");
    return new MapJoiner(this, keyValueSeparator);
  }

  public MapJoiner withKeyValueSeparator(char keyValueSeparator) {
    return withKeyValueSeparator(String.valueOf(keyValueSeparator));
  }

  public final String join(Iterable<?> parts) {
    return join(parts.iterator());
  }

  public final String join(Iterator<?> parts) {
    return appendTo(new StringBuilder(), parts).toString();
  }

  public final String join(Object[] parts) {
    return join(Arrays.asList(parts));
  }

  public final String join(Object first, Object second, Object... rest) {
    return join(listOf(first, second, rest));
  }

  public final StringBuilder appendTo(StringBuilder text, Iterator<?> parts) {
    String before = "";
    while (parts.hasNext()) {
      Object part = parts.next();
      if (part == null && skipsNulls) continue;
      text.append(before).append(textOf(part));
      before = separator;
    }
    return text;
  }

  public final StringBuilder appendTo(StringBuilder text, Iterable<?> parts) {
    return appendTo(text, parts.iterator());
  }

  public final StringBuilder appendTo(StringBuilder text, Object[] parts) {
    return appendTo(text, Arrays.asList(parts));
  }

  public final StringBuilder appendTo(StringBuilder text, Object first, Object second, Object... rest) {
    return appendTo(text, listOf(first, second, rest));
  }

  public <A extends Appendable> A appendTo(A target, Iterator<?> parts) throws IOException {
    target.append(join(parts));
    return target;
  }

  public <A extends Appendable> A appendTo(A target, Iterable<?> parts) throws IOException {
    return appendTo(target, parts.iterator());
  }

  public final <A extends Appendable> A appendTo(A target, Object[] parts) throws IOException {
    return appendTo(target, Arrays.asList(parts));
  }

  public final <A extends Appendable> A appendTo(A target, Object first, Object second, Object... rest)
      throws IOException {
    return appendTo(target, listOf(first, second, rest));
  }

  private String textOf(Object part) {
    return part == null ? Preconditions.checkNotNull(nullText) : part.toString();
  }

  private static List<Object> listOf(Object first, Object second, Object[] rest) {
    List<Object> parts = new ArrayList<>(Arrays.asList(first, second));
    Collections.addAll(parts, rest);
    return parts;
  }

  /** Joins the entries of a map. */
  public static final class MapJoiner {
    private final Joiner joiner;
    private final String keyValueSeparator;

    private MapJoiner(Joiner joiner, String keyValueSeparator) {
      this.joiner = joiner;
      this.keyValueSeparator = keyValueSeparator;
    }

    public MapJoiner useForNull(String text) {
      return new MapJoiner(joiner.useForNull(text), keyValueSeparator);
    }

    public String join(Map<?, ?> map) {
      return join(map.entrySet());
    }

    public String join(Iterable<? extends Map.Entry<?, ?>> entries) {
      return join(entries.iterator());
    }

    public String join(Iterator<? extends Map.Entry<?, ?>> entries) {
      return joiner.join(
          Elements.mapped(entries, e -> joiner.textOf(e.getKey()) + keyValueSeparator + joiner.textOf(e.getValue())));
    }

    public StringBuilder appendTo(StringBuilder text, Map<?, ?> map) {
      return text.append(join(map));
    }

    public <A extends Appendable> A appendTo(A target, Map<?, ?> map) throws IOException {
      target.append(join(map));
      return target;
    }
  }
}
