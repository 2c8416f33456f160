package shufflelab.hadoop;

import java.io.IOException;

/** Lets the old API, which declares no InterruptedException, call code of the new one. */
public interface Uninterrupted<T> {
  T run() throws IOException, InterruptedException;

  static <T> T call(Uninterrupted<T> action) throws IOException {
    try {
      return action.run();
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }
}
