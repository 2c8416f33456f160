package shufflelab.hadoop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;

/** The input format and mapper that MultipleInputs gave each path. */
public final class InputRoutes {
  /** The paths that share a format and a mapper, which is null if the job's own applies. */
  public record Route(Class<?> format, Class<?> mapper, List<Path> paths) {}

  private InputRoutes() {}

  public static void add(Configuration conf, String property, Path path, Class<?> handler) {
    Settings.append(conf, property, path + ";" + handler.getName());
  }

  /** A path that was added twice is read once, with what it was given last. */
  public static List<Route> of(Configuration conf) {
    Map<Path, Class<?>> mappers = read(conf, MultipleInputs.DIR_MAPPERS);
    Map<List<Class<?>>, Route> routes = new LinkedHashMap<>();
    read(conf, MultipleInputs.DIR_FORMATS).forEach((path, format) -> {
      Class<?> mapper = mappers.get(path);
      List<Class<?>> pair = Arrays.asList(format, mapper);
      routes.putIfAbsent(pair, new Route(format, mapper, new ArrayList<>()));
      routes.get(pair).paths().add(path);
    });
    return new ArrayList<>(routes.values());
  }

  private static Map<Path, Class<?>> read(Configuration conf, String property) {
    Map<Path, Class<?>> handlers = new HashMap<>();
    if (conf.get(property) == null) return handlers;
    for (String entry : conf.get(property).split(",")) {
      String[] pathAndClass = entry.split(";");
      handlers.put(new Path(pathAndClass[0]), Classes.named(pathAndClass[1]));
    }
    return handlers;
  }
}
