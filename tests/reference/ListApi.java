import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/**
 * Prints the real classes of the JDK and the class path, as lines of three fields between tabs:
 *
 * <pre>
 * a.B   class       its supertypes ("hidden" if it is not public)
 * a.B   m(int,List) static void(int,List&lt;+_&gt;) IOException
 * </pre>
 *
 * Only the classes that the first argument's file names, and their supertypes, get their members listed. The second
 * is a regular expression for the shaded packages to keep.
 */
public class ListApi {
  private static final Set<Class<?>> listed = new HashSet<>();

  public static void main(String[] args) throws Exception {
    Set<String> wanted = new HashSet<>(Files.readAllLines(Path.of(args[0])));
    String otherShaded = ".*\\.shaded\\.(?!" + args[1] + ").*";
    List<Path> roots = new ArrayList<>(Files.list(Path.of(URI.create("jrt:/"))).toList());
    for (String entry : System.getProperty("java.class.path").split(java.io.File.pathSeparator)) {
      if (entry.endsWith(".jar")) roots.add(FileSystems.newFileSystem(Path.of(entry)).getPath("/"));
    }
    for (Path root : roots) {
      for (Path file : Files.walk(root).filter(path -> path.toString().endsWith(".class")).toList()) {
        String name = root.relativize(file).toString().replace(".class", "").replace('/', '.');
        if (!name.matches("(javax?|org)\\.[\\w.$]*") || name.matches(otherShaded)) continue;
        if (name.contains("$") && !wanted.contains(name)) continue;
        try {
          list(Class.forName(name, false, ListApi.class.getClassLoader()), wanted.contains(name));
        } catch (ClassNotFoundException | LinkageError | TypeNotPresentException needsAnotherJar) {
          System.out.println(name + "\tclass\t");
        }
      }
    }
  }

  private static void list(Class<?> type, boolean withMembers) {
    if (listed.contains(type)) return;
    List<Class<?>> supertypes = new ArrayList<>(List.of(type.getInterfaces()));
    if (type != Object.class) supertypes.add(0, type.isInterface() ? Object.class : type.getSuperclass());
    print(type, isVisible(type.getModifiers()) ? "class" : "hidden", join(supertypes.stream().map(Class::getName), " "));
    if (!withMembers) return;
    listed.add(type);
    for (Class<?> supertype : supertypes) list(supertype, true);
    for (Class<?> member : type.getDeclaredClasses()) {
      if (isVisible(member.getModifiers())) print(type, member.getSimpleName(), "");
    }
    for (Field field : type.getDeclaredFields()) {
      if (isVisible(field.getModifiers())) print(type, field.getName(), spell(field) + spell(field.getGenericType()));
    }
    for (Method method : type.getDeclaredMethods()) list(method, method.getName(), method.getGenericReturnType());
    for (Constructor<?> constructor : type.getDeclaredConstructors()) list(constructor, "<init>", void.class);
  }

  private static void list(Executable member, String name, Type result) {
    if (!isVisible(member.getModifiers()) || member.isSynthetic()) return;
    Class<?> owner = member.getDeclaringClass();
    boolean takesOuter = member instanceof Constructor && owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    int count = member.getParameterCount() - (takesOuter ? 1 : 0);
    String erased = join(last(member.getParameterTypes(), count).map(ListApi::spell), ",");
    if (member.isVarArgs()) erased = erased.replaceFirst("\\[]$", "...");
    String generic = join(last(member.getGenericParameterTypes(), count).map(ListApi::spell), ",");
    Stream<String> thrown = Stream.of(member.getGenericExceptionTypes()).filter(ListApi::isChecked).map(ListApi::spell);
    print(owner, name + "(" + erased + ")",
        spell(member) + spell(result) + "(" + generic + ")" + join(thrown.distinct().sorted().map(" "::concat), ""));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static boolean isChecked(Type type) {
    return !(type instanceof Class<?> c && (RuntimeException.class.isAssignableFrom(c) || Error.class.isAssignableFrom(c)));
  }

  private static String spell(Member member) {
    int modifiers = member.getModifiers();
    return (Modifier.isProtected(modifiers) ? "protected " : "") + (Modifier.isStatic(modifiers) ? "static " : "");
  }

  private static String spell(Type type) {
    return switch (type) {
      case Class<?> plain -> plain.getSimpleName();
      case GenericArrayType array -> spell(array.getGenericComponentType()) + "[]";
      case ParameterizedType generic when generic.getActualTypeArguments().length == 0 -> spell(generic.getRawType());
      case ParameterizedType generic ->
          spell(generic.getRawType()) + "<" + join(Stream.of(generic.getActualTypeArguments()).map(ListApi::spell), ",") + ">";
      case WildcardType wildcard when wildcard.getLowerBounds().length > 0 -> "-" + spell(wildcard.getLowerBounds()[0]);
      case WildcardType wildcard ->
          wildcard.getUpperBounds()[0] == Object.class ? "?" : "+" + spell(wildcard.getUpperBounds()[0]);
      default -> "_";
    };
  }

  private static Stream<Type> last(Type[] types, int count) {
    return Stream.of(types).skip(types.length - count);
  }

  private static String join(Stream<String> parts, String separator) {
    return parts.collect(Collectors.joining(separator));
  }

  private static void print(Class<?> owner, String member, String description) {
    System.out.println(owner.getName() + "\t" + member + "\t" + description);
  }
}
