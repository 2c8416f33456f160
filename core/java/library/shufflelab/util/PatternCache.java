package shufflelab.util;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers what patterns compile to, because jobs often make a new format for each record. */
public final class PatternCache<T> {
  /** A job that builds its patterns must not fill the heap. */
  private static final int LIMIT = 100;

  private final Map<String, T> compiled = new HashMap<>();
  private final Function<String, T> compiler;

  public PatternCache(Function<String, T> compiler) {
    this.compiler = compiler;
  }

  public T get(String pattern) {
    T result = compiled.get(pattern);
    if (result != null) return result;
    if (compiled.size() > LIMIT) compiled.clear();
    result = compiler.apply(pattern);
    compiled.put(pattern, result);
    return result;
  }
}
