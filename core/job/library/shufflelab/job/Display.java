package shufflelab.job;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Turns keys and values into text for a trace. It runs in a VM of its own, on copies. */
final class Display {
  private static final int DEEPEST = 3;

  private Display() {}

  static String describe(Object object) throws IllegalAccessException {
    return describe(object, 0);
  }

  private static String describe(Object object, int depth) throws IllegalAccessException {
    if (object == null) return "null";
    if (object.getClass().isArray()) {
      String wrapped = Arrays.deepToString(new Object[] {object});
      return wrapped.substring(1, wrapped.length() - 1);
    }
    String text = object.toString();
    if (!text.startsWith(object.getClass().getName() + "@")) return text;
    String fields = depth < DEEPEST ? fieldsOf(object, object.getClass(), depth) : "";
    return fields.isEmpty() ? object.getClass().getSimpleName() : depth == 0 ? fields : "{" + fields + "}";
  }

  private static String fieldsOf(Object object, Class<?> type, int depth) throws IllegalAccessException {
    String text = type.getSuperclass() == null ? "" : fieldsOf(object, type.getSuperclass(), depth);
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
      field.setAccessible(true);
      text += (text.isEmpty() ? "" : ", ") + field.getName() + "=" + describe(field.get(object), depth + 1);
    }
    return text;
  }
}
