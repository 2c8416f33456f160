package org.apache.hadoop.io;

import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Makes Writables, through the factory registered for their class if there is one. */
public class WritableFactories {
  private static final Map<Class<?>, WritableFactory> FACTORIES = new HashMap<>();

  private WritableFactories() {}

  public static void setFactory(Class type, WritableFactory factory) {
    FACTORIES.put(type, factory);
  }

  public static WritableFactory getFactory(Class type) {
    return FACTORIES.get(type);
  }

  public static Writable newInstance(Class<? extends Writable> type, Configuration conf) {
    WritableFactory factory = getFactory(type);
    if (factory == null) return ReflectionUtils.newInstance(type, conf);
    Writable made = factory.newInstance();
    if (made instanceof Configurable configurable) configurable.setConf(conf);
    return made;
  }

  public static Writable newInstance(Class<? extends Writable> type) {
    return newInstance(type, null);
  }
}
