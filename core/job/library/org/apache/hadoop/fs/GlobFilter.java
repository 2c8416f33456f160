package org.apache.hadoop.fs;

import java.io.IOException;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import shufflelab.io.Glob;

/** Chooses paths whose name matches a pattern. */
public class GlobFilter implements PathFilter {
  private final Pattern pattern;
  private final boolean hasPattern;
  private final PathFilter filter;

  public GlobFilter(String filePattern) throws IOException {
    this(filePattern, path -> true);
  }

  public GlobFilter(String filePattern, PathFilter filter) throws IOException {
    try {
      pattern = Glob.compile(filePattern);
    } catch (PatternSyntaxException e) {
      throw new IOException("Illegal file pattern: error parsing regexp: " + e.getDescription() + " at pos "
          + e.getIndex() + ": `" + filePattern + "`", e);
    }
    hasPattern = Glob.hasWildcard(filePattern);
    this.filter = filter;
  }

  public boolean hasPattern() {
    return hasPattern;
  }

  public boolean accept(Path path) {
    return pattern.matcher(path.getName()).matches() && filter.accept(path);
  }
}
