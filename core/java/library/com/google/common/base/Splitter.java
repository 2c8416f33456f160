package com.google.common.base;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text at separators. Unlike String.split, it keeps empty pieces at the end. */
public final class Splitter {
  /** Finds separators in one text. */
  private interface Search {
    /** The start of the first separator at or after `from`, or -1. */
    int start(int from);

    int end(int start);
  }

  private final Function<String, Search> searches;
  private final boolean omitsEmpty;
  /** Null if pieces are not trimmed. */
  private final CharMatcher trimmed;
  private final int limit;

  private Splitter(Function<String, Search> searches) {
    this(searches, false, null, Integer.MAX_VALUE);
  }

  private Splitter(Function<String, Search> searches, boolean omitsEmpty, CharMatcher trimmed, int limit) {
    this.searches = searches;
    this.omitsEmpty = omitsEmpty;
    this.trimmed = trimmed;
    this.limit = limit;
  }

  public static Splitter on(char separator) {
    return on(String.valueOf(separator));
  }

  public static Splitter on(String separator) {
    Preconditions.checkArgument(!separator.isEmpty(), "The separator may not be the empty string.");
    return new Splitter(text -> ofWidth(separator.length(), from -> text.indexOf(separator, from)));
  }

  public static Splitter on(CharMatcher separators) {
    return new Splitter(text -> ofWidth(1, from -> separators.indexIn(text, from)));
  }

  public static Splitter on(Pattern separator) {
    Preconditions.checkArgument(
        !separator.matcher("").matches(), "The pattern may not match the empty string: %s", separator);
    return new Splitter(text -> new Search() {
      private final Matcher matcher = separator.matcher(text);

      public int start(int from) {
        return matcher.find(from) ? matcher.start() : -1;
      }

      public int end(int start) {
        return matcher.end();
      }
    });
  }

  public static Splitter onPattern(String separator) {
    return on(Pattern.compile(separator));
  }

  public static Splitter fixedLength(int length) {
    Preconditions.checkArgument(length > 0, "The length may not be less than 1");
    return new Splitter(text -> ofWidth(0, from -> length < text.length() - from ? from + length : -1));
  }

  public Splitter omitEmptyStrings() {
    return new Splitter(searches, true, trimmed, limit);
  }

  public Splitter limit(int maxPieces) {
    Preconditions.checkArgument(maxPieces > 0, "must be greater than zero: %s", maxPieces);
    return new Splitter(searches, omitsEmpty, trimmed, maxPieces);
  }

  public Splitter trimResults() {
    return trimResults(CharMatcher.whitespace());
  }

  public Splitter trimResults(CharMatcher characters) {
    return new Splitter(searches, omitsEmpty, Preconditions.checkNotNull(characters), limit);
  }

  public Iterable<String> split(CharSequence text) {
    Preconditions.checkNotNull(text);
    return new Iterable<String>() {
      public Iterator<String> iterator() {
        return splitToList(text).iterator();
      }

      public String toString() {
        return splitToList(text).toString();
      }
    };
  }

  public List<String> splitToList(CharSequence sequence) {
    String text = Preconditions.checkNotNull(sequence).toString();
    Search search = searches.apply(text);
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int from = 0; from <= text.length(); ) {
      int end = search.start(from);
      int next = end < 0 ? text.length() + 1 : search.end(end);
      // An empty separator at the start of a piece cuts nothing off.
      if (next == start) {
        from++;
        continue;
      }
      String piece = trim(text.substring(start, end < 0 ? text.length() : end));
      if (!omitsEmpty || !piece.isEmpty()) {
        boolean takesRest = pieces.size() + 1 == limit;
        pieces.add(takesRest ? trim(text.substring(start)) : piece);
        if (takesRest) break;
      }
      start = from = next;
    }
    return Collections.unmodifiableList(pieces);
  }

  public MapSplitter withKeyValueSeparator(char separator) {
    return withKeyValueSeparator(on(separator));
  }

  public MapSplitter withKeyValueSeparator(String separator) {
    return withKeyValueSeparator(on(separator));
  }

  public MapSplitter withKeyValueSeparator(Splitter entrySplitter) {
    return new MapSplitter(this, entrySplitter);
  }

  private String trim(String piece) {
    return trimmed == null ? piece : trimmed.trimFrom(piece);
  }

  private static Search ofWidth(int width, IntUnaryOperator finder) {
    return new Search() {
      public int start(int from) {
        return finder.applyAsInt(from);
      }

      public int end(int start) {
        return start + width;
      }
    };
  }

  /** Cuts text into entries, and each entry into a key and a value. */
  public static final class MapSplitter {
    private final Splitter outer;
    private final Splitter inner;

    private MapSplitter(Splitter outer, Splitter inner) {
      this.outer = outer;
      this.inner = inner;
    }

    public Map<String, String> split(CharSequence text) {
      Map<String, String> map = new LinkedHashMap<>();
      for (String entry : outer.splitToList(text)) {
        List<String> parts = inner.splitToList(entry);
        String key = parts.isEmpty() ? null : parts.get(0);
        Preconditions.checkArgument(!map.containsKey(key), "Duplicate key [%s] found.", key);
        Preconditions.checkArgument(parts.size() == 2, "Chunk [%s] is not a valid entry", entry);
        map.put(key, parts.get(1));
      }
      return Collections.unmodifiableMap(map);
    }
  }
}
