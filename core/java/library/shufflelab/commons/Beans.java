package shufflelab.commons;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Copies the properties that one object's getters and another's setters have in common. */
public final class Beans {
  private Beans() {}

  /** `converter` fits a value that is not null to a setter's parameter type. */
  public static void copy(Object target, Object source, BiFunction<Object, Class<?>, Object> converter)
      throws IllegalAccessException, InvocationTargetException {
    if (target == null) throw new IllegalArgumentException("No destination bean specified");
    if (source == null) throw new IllegalArgumentException("No origin bean specified");
    if (source instanceof Map) {
      throw new UnsupportedOperationException("ShuffleLab does not copy properties from a Map");
    }
    Map<String, Method> setters = accessors(target, 1);
    for (Map.Entry<String, Method> property : accessors(source, 0).entrySet()) {
      Method getter = property.getValue();
      Method setter = setters.get(property.getKey());
      if (setter == null) continue;
      Object value = getter.invoke(source);
      Class<?> type = setter.getParameterTypes()[0];
      setter.invoke(target, value == null || type == getter.getReturnType() ? value : converter.apply(value, type));
    }
  }

  /** By property: the getters for no parameter, the setters for one. A class that is not public has none. */
  private static Map<String, Method> accessors(Object bean, int parameters) {
    Map<String, Method> accessors = new HashMap<>();
    if (!Modifier.isPublic(bean.getClass().getModifiers())) return accessors;
    for (Method method : bean.getClass().getMethods()) {
      if (method.getParameterCount() != parameters || Modifier.isStatic(method.getModifiers())) continue;
      if (method.isBridge() || (method.getReturnType() == void.class) != (parameters == 1)) continue;
      String name = method.getName();
      String prefix = parameters == 1                                        ? "set"
          : method.getReturnType() == boolean.class && name.startsWith("is") ? "is"
                                                                             : "get";
      if (name.startsWith(prefix) && !name.equals(prefix)) {
        accessors.put(StringEdits.uncapitalize(name.substring(prefix.length())), method);
      }
    }
    return accessors;
  }
}
