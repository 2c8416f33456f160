package java.util.stream;

import java.util.Objects;
import java.util.Spliterator;
import shufflelab.stream.Pipeline;
import shufflelab.stream.Sources;

/** Makes a stream from a spliterator. */
public final class StreamSupport {
  private StreamSupport() {}

  public static <T> Stream<T> stream(Spliterator<T> spliterator, boolean parallel) {
    Stream<T> stream = Pipeline.<T>from(Sources.of(Objects.requireNonNull(spliterator)));
    return parallel ? stream.parallel() : stream;
  }
}
