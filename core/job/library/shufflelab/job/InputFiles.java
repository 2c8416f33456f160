package shufflelab.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.StringUtils;
import shufflelab.hadoop.Places;
import shufflelab.hadoop.Settings;
import shufflelab.io.Workspace;

/** What the FileInputFormats of both APIs share. */
public final class InputFiles {
  public static final String PATHS = "mapreduce.input.fileinputformat.inputdir";
  public static final String MIN_SPLIT = "mapreduce.input.fileinputformat.split.minsize";
  public static final String FILTER = "mapreduce.input.pathFilter.class";
  public static final String FILE_COUNT = "mapreduce.input.fileinputformat.numinputfiles";
  public static final String RECURSIVE = "mapreduce.input.fileinputformat.input.dir.recursive";
  public static final String SKIP_FOLDERS = "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs";

  private InputFiles() {}

  public static Path[] paths(Configuration conf) {
    String[] names = StringUtils.split(conf.get(PATHS, ""));
    Path[] paths = new Path[names.length];
    for (int i = 0; i < paths.length; i++) paths[i] = new Path(StringUtils.unEscapeString(names[i]));
    return paths;
  }

  /** Adds a path that is already absolute. */
  public static void add(Configuration conf, Path path) {
    Settings.append(conf, PATHS, StringUtils.escapeString(path.toString()));
  }

  /** Cuts a list at the commas that are outside a glob's braces. */
  public static Path[] parse(String list) {
    List<Path> paths = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < list.length(); at++) {
      char letter = list.charAt(at);
      if (letter == '{') depth++;
      if (letter == '}') depth--;
      if (letter != ',' || depth > 0) continue;
      paths.add(new Path(list.substring(start, at)));
      start = at + 1;
    }
    paths.add(new Path(list.substring(start)));
    return paths.toArray(new Path[0]);
  }

  public static PathFilter userFilter(Configuration conf) {
    Class<? extends PathFilter> type = conf.getClass(FILTER, null, PathFilter.class);
    return type == null ? null : ReflectionUtils.newInstance(type, conf);
  }

  /** The job's input files. Paths that name nothing go to `problems`. */
  public static List<FileStatus> list(Configuration conf, List<IOException> problems) throws IOException {
    Path[] paths = paths(conf);
    if (paths.length == 0) throw new IOException("No input paths specified in job");
    PathFilter filter = new Visible(userFilter(conf));
    boolean recursive = conf.getBoolean(RECURSIVE, false);
    List<FileStatus> files = new ArrayList<>();
    for (Path path : paths) {
      FileSystem system = path.getFileSystem(conf);
      FileStatus[] matches = system.globStatus(path, filter);
      if ((matches == null || matches.length == 0) && bindMissing(system, matches == null ? path : path.getParent())) {
        matches = system.globStatus(path, filter);
      }
      if (matches == null) {
        problems.add(new IOException("Input path does not exist: " + path));
        continue;
      }
      if (matches.length == 0) problems.add(new IOException("Input Pattern " + path + " matches 0 files"));
      for (FileStatus match : matches) {
        if (match.isDirectory()) {
          addFolder(files, system, match.getPath(), filter, recursive);
        } else {
          files.add(match);
        }
      }
    }
    return files;
  }

  public static void addFolder(List<FileStatus> files, FileSystem system, Path folder, PathFilter filter,
      boolean recursive) throws IOException {
    for (FileStatus entry : system.listStatus(folder)) {
      if (!filter.accept(entry.getPath())) continue;
      if (recursive && entry.isDirectory()) {
        addFolder(files, system, entry.getPath(), filter, true);
      } else {
        files.add(entry);
      }
    }
  }

  /** Whether the entry is a sub-folder to pass over; any other sub-folder is an error. */
  public static boolean skips(Configuration conf, FileStatus entry) throws IOException {
    if (!entry.isDirectory()) return false;
    if (conf.getBoolean(SKIP_FOLDERS, false) && !conf.getBoolean(RECURSIVE, false)) return true;
    throw new IOException("Not a file: " + entry.getPath());
  }

  /** Where a file's splits start, and then its length. */
  public static native long[] cuts(long fileBytes, long splitBytes);

  /** Makes a split of either API. */
  public interface SplitMaker<S> {
    S make(Path file, long start, long length, String[] hosts, String[] inMemoryHosts);
  }

  public static <S> void addSplits(List<S> splits, FileStatus file, long[] cuts, SplitMaker<? extends S> maker) {
    String[] hosts = file.getLen() > 0 ? new String[] {"localhost"} : new String[0];
    for (int i = 1; i < cuts.length; i++) {
      splits.add(maker.make(file.getPath(), cuts[i - 1], cuts[i] - cuts[i - 1], hosts, new String[0]));
    }
  }

  public static int blockIndex(BlockLocation[] blocks, long offset) {
    long end = 0;
    for (int i = 0; i < blocks.length; i++) {
      end = blocks[i].getOffset() + blocks[i].getLength();
      if (blocks[i].getOffset() <= offset && offset < end) return i;
    }
    throw new IllegalArgumentException("Offset " + offset + " is outside of file (0.." + (end - 1) + ")");
  }

  public static String describe(List<IOException> problems) {
    StringJoiner lines = new StringJoiner("\n");
    for (IOException problem : problems) lines.add(problem.getMessage());
    return lines.toString();
  }

  private static boolean bindMissing(FileSystem system, Path path) throws IOException {
    if (path == null || system.exists(path)) return false;
    String name = path.toString();
    for (char wildcard : "*?[{".toCharArray()) {
      if (name.indexOf(wildcard) >= 0) return bindMissing(system, path.getParent());
    }
    String here = "file:" + Workspace.workingDirectory() + "/";
    if (name.startsWith(here)) return JobHost.bindMissingInput(name.substring(here.length()));
    return JobHost.bindMissingInput(name.startsWith("file:") ? Places.spelling(path) : name);
  }

  private static final class Visible implements PathFilter {
    private final PathFilter users;

    Visible(PathFilter users) {
      this.users = users;
    }

    public boolean accept(Path path) {
      String name = path.getName();
      return !name.startsWith("_") && !name.startsWith(".") && (users == null || users.accept(path));
    }
  }
}
