package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import shufflelab.lang.Members;

/** A class, interface, array type or primitive type. Generic types and annotations are not kept. */
public final class Class<T> implements Serializable, Type {
  // As in modifiers.h.
  private static final int SYNTHETIC = 0x1000;
  private static final int ENUM = 0x4000;
  private static final int RECORD = 0x10000;
  private static final int SEALED = 0x40000;

  private long address; // The VM's; it must come first.
  private String name;
  private T[] enumConstants;

  private Class() {}

  public static Class<?> forName(String className) throws ClassNotFoundException {
    return forName(className, true, null);
  }

  public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
    Class<?> type = name.startsWith("[") ? findByDescriptor(name) : find(name);
    if (type == null) throw new ClassNotFoundException(name);
    if (initialize) type.initialize();
    return type;
  }

  private static Class<?> findByDescriptor(String text) {
    if (text.startsWith("[")) {
      Class<?> component = findByDescriptor(text.substring(1));
      return component == null ? null : component.arrayType();
    }
    if (text.startsWith("L") && text.endsWith(";")) return find(text.substring(1, text.length() - 1));
    Class<?>[] primitives = {
      boolean.class, byte.class, short.class, char.class, int.class, long.class, float.class, double.class
    };
    for (Class<?> primitive : primitives) {
      if (primitive.arrayType().getName().equals("[" + text)) return primitive;
    }
    return null;
  }

  public String getName() {
    if (name == null) name = binaryName();
    return name;
  }

  public native String getSimpleName();

  public String getTypeName() {
    return isArray() ? getComponentType().getTypeName() + "[]" : getName();
  }

  public String getCanonicalName() {
    if (isLocal()) return null;
    Class<?> base = isArray() ? getComponentType() : getEnclosingClass();
    if (base == null) return getName();
    String prefix = base.getCanonicalName();
    if (prefix == null) return null;
    return isArray() ? prefix + "[]" : prefix + "." + getSimpleName();
  }

  public String getPackageName() {
    if (isArray()) return getComponentType().getPackageName();
    return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
  }

  public Package getPackage() {
    return isArray() || isPrimitive() ? null : Package.named(getPackageName());
  }

  public String toString() {
    return isPrimitive() ? getName() : (isInterface() ? "interface " : "class ") + getName();
  }

  public native boolean isInstance(Object object);

  public native boolean isAssignableFrom(Class<?> other);

  public T cast(Object object) {
    if (object == null || isInstance(object)) return (T) object;
    throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
  }

  public <U> Class<? extends U> asSubclass(Class<U> supertype) {
    if (!supertype.isAssignableFrom(this)) throw new ClassCastException(toString());
    return (Class<? extends U>) this;
  }

  public int getModifiers() {
    int declared = flags() & (Modifier.classModifiers() | Modifier.INTERFACE | ENUM);
    return isInterface() ? declared | Modifier.ABSTRACT : declared;
  }

  public native boolean isPrimitive();

  public boolean isInterface() {
    return Modifier.isInterface(flags());
  }

  public boolean isArray() {
    return getComponentType() != null;
  }

  public boolean isEnum() {
    return getSuperclass() == (Object) Enum.class;
  }

  public boolean isRecord() {
    return (flags() & RECORD) != 0;
  }

  public boolean isSealed() {
    return (flags() & SEALED) != 0;
  }

  public boolean isSynthetic() {
    return (flags() & SYNTHETIC) != 0;
  }

  public boolean isAnonymousClass() {
    return isLocal() && !isSynthetic() && getSimpleName().isEmpty();
  }

  public boolean isLocalClass() {
    return isLocal() && !isSynthetic() && !getSimpleName().isEmpty();
  }

  public boolean isMemberClass() {
    return getDeclaringClass() != null;
  }

  public boolean desiredAssertionStatus() {
    return false;
  }

  public native Class<? super T> getSuperclass();

  public native Class<?>[] getInterfaces();

  public native Class<?> getComponentType();

  public Class<?> componentType() {
    return getComponentType();
  }

  public native Class<?> arrayType();

  public native Class<?> getEnclosingClass();

  public Class<?> getDeclaringClass() {
    return isLocal() ? null : getEnclosingClass();
  }

  public Class<?> getNestHost() {
    Class<?> outer = getEnclosingClass();
    return outer == null ? this : outer.getNestHost();
  }

  public boolean isNestmateOf(Class<?> other) {
    return getNestHost() == other.getNestHost();
  }

  public T[] getEnumConstants() {
    return isEnum() ? sharedEnumConstants().clone() : null;
  }

  T[] sharedEnumConstants() {
    if (enumConstants == null && isEnum()) enumConstants = (T[]) callValues();
    return enumConstants;
  }

  public ClassLoader getClassLoader() {
    return getPackageName().startsWith("java.") ? null : ClassLoader.getSystemClassLoader();
  }

  public URL getResource(String name) {
    return ClassLoader.getSystemResource(name);
  }

  public InputStream getResourceAsStream(String name) {
    return ClassLoader.getSystemResourceAsStream(name);
  }

  @Deprecated
  public T newInstance() throws InstantiationException, IllegalAccessException {
    try {
      return getDeclaredConstructor().newInstance();
    } catch (NoSuchMethodException e) {
      throw (InstantiationException) new InstantiationException(getName()).initCause(e);
    } catch (InvocationTargetException e) {
      throw Class.<RuntimeException>throwUndeclared(e.getCause());
    }
  }

  private static <X extends Throwable> X throwUndeclared(Throwable exception) throws X {
    throw (X) exception;
  }

  public Field[] getDeclaredFields() {
    return Members.declaredFields(this);
  }

  public Method[] getDeclaredMethods() {
    return Members.declaredMethods(this);
  }

  public Constructor<?>[] getDeclaredConstructors() {
    return Members.declaredConstructors(this);
  }

  public Field[] getFields() {
    return Members.publicFields(this);
  }

  public Method[] getMethods() {
    return Members.publicMethods(this);
  }

  public Constructor<?>[] getConstructors() {
    return Members.publicConstructors(this);
  }

  public Field getDeclaredField(String name) throws NoSuchFieldException {
    return Members.select(getDeclaredFields(), name);
  }

  public Field getField(String name) throws NoSuchFieldException {
    return Members.select(getFields(), name);
  }

  public Method getDeclaredMethod(String name, Class<?>... parameterTypes) throws NoSuchMethodException {
    return Members.select(this, getDeclaredMethods(), name, parameterTypes);
  }

  public Method getMethod(String name, Class<?>... parameterTypes) throws NoSuchMethodException {
    return Members.select(this, getMethods(), name, parameterTypes);
  }

  public Constructor<T> getDeclaredConstructor(Class<?>... parameterTypes) throws NoSuchMethodException {
    return (Constructor<T>) Members.select(this, getDeclaredConstructors(), "<init>", parameterTypes);
  }

  public Constructor<T> getConstructor(Class<?>... parameterTypes) throws NoSuchMethodException {
    return (Constructor<T>) Members.select(this, getConstructors(), "<init>", parameterTypes);
  }

  private static native Class<?> find(String binaryName);

  private native String binaryName();

  private native int flags();

  private native boolean isLocal();

  private native void initialize();

  private native Object[] callValues();
}
