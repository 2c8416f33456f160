package org.apache.hadoop.fs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import shufflelab.io.Glob;
import shufflelab.io.PathText;

/** Finds the paths that match a pattern, one part of it at a time. */
final class Globber {
  private final FileSystem fs;
  private final PathFilter filter;
  private final List<FileStatus> matches = new ArrayList<>();

  private Globber(FileSystem fs, PathFilter filter) {
    this.fs = fs;
    this.filter = filter;
  }

  /** Sorted; null if the pattern is a plain path and nothing matches. */
  static FileStatus[] glob(FileSystem fs, Path pattern, PathFilter filter) throws IOException {
    Globber globber = new Globber(fs, filter);
    Path whole = fs.makeQualified(pattern);
    if (!Glob.hasWildcard(whole.pathPart())) {
      globber.add(whole.withPath(unescape(whole.pathPart())));
      return globber.matches.isEmpty() ? null : globber.matches.toArray(new FileStatus[0]);
    }
    for (String choice : expandAcrossFolders(whole.pathPart())) {
      globber.match(whole.withPath("/"), PathText.parts(choice));
    }
    FileStatus[] found = globber.matches.toArray(new FileStatus[0]);
    Arrays.sort(found);
    return found;
  }

  private void match(Path base, List<String> parts) throws IOException {
    if (parts.isEmpty()) {
      add(base);
      return;
    }
    String part = parts.get(0);
    List<String> rest = parts.subList(1, parts.size());
    if (!Glob.hasWildcard(part)) {
      match(base.withPath(base.pathPart() + "/" + unescape(part)), rest);
      return;
    }
    GlobFilter names = new GlobFilter(part);
    if (!fs.isDirectory(base)) return;
    for (FileStatus child : fs.listStatus(base, names)) match(child.getPath(), rest);
  }

  private void add(Path path) throws IOException {
    FileStatus status = fs.statusOrNull(path);
    if (status != null && (filter == null || filter.accept(status.getPath()))) matches.add(status);
  }

  private static String unescape(String text) {
    return text.indexOf('\\') < 0 ? text : text.replaceAll("\\\\(.)", "$1");
  }

  /** Writes out the choices of each `{a/b,c}` that holds a slash, since matching goes part by part. */
  private static List<String> expandAcrossFolders(String pattern) {
    List<Integer> cuts = new ArrayList<>();
    int depth = 0;
    for (int i = 0; i < pattern.length(); i++) {
      char character = pattern.charAt(i);
      if (character == '\\') i++;
      if (character == '{' && depth++ == 0 || character == ',' && depth == 1) cuts.add(i);
      if (character != '}' || depth == 0 || --depth > 0) continue;
      cuts.add(i);
      if (pattern.substring(cuts.get(0), i).contains("/")) {
        List<String> choices = new ArrayList<>();
        for (int n = 1; n < cuts.size(); n++) {
          String choice = pattern.substring(cuts.get(n - 1) + 1, cuts.get(n));
          choices.addAll(expandAcrossFolders(pattern.substring(0, cuts.get(0)) + choice + pattern.substring(i + 1)));
        }
        return choices;
      }
      cuts.clear();
    }
    return List.of(pattern);
  }
}
