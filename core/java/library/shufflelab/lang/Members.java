package shufflelab.lang;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds a class's members for reflection. Of the library's classes, it sees only what a program could name. */
public final class Members {
  private Members() {}

  public static native Field[] declaredFields(Class<?> type);

  public static native Method[] declaredMethods(Class<?> type);

  public static native Constructor<?>[] declaredConstructors(Class<?> type);

  public static Field[] publicFields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      addPublic(fields, declaredFields(owner));
      for (Class<?> implemented : owner.getInterfaces()) addPublic(fields, publicFields(implemented));
    }
    return fields.toArray(new Field[0]);
  }

  public static Constructor<?>[] publicConstructors(Class<?> type) {
    List<Constructor<?>> constructors = new ArrayList<>();
    addPublic(constructors, declaredConstructors(type));
    return constructors.toArray(new Constructor<?>[0]);
  }

  private static <M extends Member> void addPublic(List<M> found, M[] members) {
    for (M member : members) {
      if (Modifier.isPublic(member.getModifiers()) && !found.contains(member)) found.add(member);
    }
  }

  public static Method[] publicMethods(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Method method : declaredMethods(owner)) addUnlessOverridden(methods, method);
    }
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Class<?> implemented : owner.getInterfaces()) {
        for (Method method : publicMethods(implemented)) {
          if (!Modifier.isStatic(method.getModifiers())) addUnlessOverridden(methods, method);
        }
      }
    }
    return methods.toArray(new Method[0]);
  }

  private static void addUnlessOverridden(List<Method> found, Method method) {
    if (!Modifier.isPublic(method.getModifiers())) return;
    for (Method earlier : found) {
      if (matches(earlier, method.getName(), method.getParameterTypes())) return;
    }
    found.add(method);
  }

  public static Field select(Field[] fields, String name) throws NoSuchFieldException {
    for (Field field : fields) {
      if (name.equals(field.getName())) return field;
    }
    throw new NoSuchFieldException(name);
  }

  public static <E extends Executable> E select(Class<?> type, E[] candidates, String name, Class<?>[] parameterTypes)
      throws NoSuchMethodException {
    Class<?>[] wanted = parameterTypes == null ? new Class<?>[0] : parameterTypes;
    for (E candidate : candidates) {
      if (matches(candidate, name, wanted)) return candidate;
    }
    String[] names = new String[wanted.length];
    for (int i = 0; i < names.length; i++) names[i] = wanted[i] == null ? "null" : wanted[i].getName();
    throw new NoSuchMethodException(type.getName() + "." + name + "(" + String.join(",", names) + ")");
  }

  private static boolean matches(Executable candidate, String name, Class<?>[] parameterTypes) {
    return (candidate instanceof Constructor || name.equals(candidate.getName()))
        && candidate.getParameterCount() == parameterTypes.length
        && (parameterTypes.length == 0 || Arrays.equals(candidate.getParameterTypes(), parameterTypes));
  }
}
