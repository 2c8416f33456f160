package java.lang;

import java.util.Map;

/** A ThreadLocal whose value a new thread takes from the one that made it. */
public class InheritableThreadLocal<T> extends ThreadLocal<T> {
  public InheritableThreadLocal() {}

  protected T childValue(T parentValue) {
    return parentValue;
  }

  static void inherit(Map<ThreadLocal<?>, Object> parent, Map<ThreadLocal<?>, Object> child) {
    for (Map.Entry<ThreadLocal<?>, Object> entry : parent.entrySet()) {
      if (entry.getKey() instanceof InheritableThreadLocal) {
        InheritableThreadLocal<Object> local = (InheritableThreadLocal<Object>) entry.getKey();
        child.put(local, local.childValue(entry.getValue()));
      }
    }
  }
}
