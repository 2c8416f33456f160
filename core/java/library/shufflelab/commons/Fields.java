package shufflelab.commons;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The fields that the reflecting builders look at. */
final class Fields {
  private Fields() {}

  /** A class's own first, then those it inherits. commons-lang3 hashes and prints each class's in order of name. */
  static List<Field> of(Class<?> type, boolean byName, boolean withTransients, String... excluded) {
    int skipped = Modifier.STATIC | (withTransients ? 0 : Modifier.TRANSIENT);
    List<Field> fields = new ArrayList<>();
    for (; type != null; type = type.getSuperclass()) {
      Field[] declared = type.getDeclaredFields();
      if (byName) Arrays.sort(declared, Comparator.comparing(Field::getName));
      for (Field field : declared) {
        String name = field.getName();
        if ((field.getModifiers() & skipped) != 0 || name.contains("$") || ArrayFunctions.contains(excluded, name)) {
          continue;
        }
        field.setAccessible(true);
        fields.add(field);
      }
    }
    return fields;
  }

  static Object read(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
