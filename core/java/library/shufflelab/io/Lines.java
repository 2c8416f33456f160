package shufflelab.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** The lines of a reader, each read when it is asked for. */
public class Lines implements Iterator<String> {
  private final BufferedReader reader;
  private String ahead;

  public Lines(BufferedReader reader) {
    this.reader = reader;
  }

  public static List<String> all(BufferedReader reader) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String line = reader.readLine(); line != null; line = reader.readLine()) lines.add(line);
    return lines;
  }

  public boolean hasNext() {
    try {
      if (ahead == null) ahead = reader.readLine();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return ahead != null;
  }

  public String next() {
    if (!hasNext()) throw new NoSuchElementException("No more lines");
    String line = ahead;
    ahead = null;
    return line;
  }
}
