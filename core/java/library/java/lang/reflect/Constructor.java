package java.lang.reflect;

/** A constructor of a class. */
public final class Constructor<T> extends Executable {
  private Constructor() {}

  public Class<T> getDeclaringClass() {
    return (Class<T>) owner;
  }

  public String getName() {
    return owner.getName();
  }

  public T newInstance(Object... arguments)
      throws InstantiationException, IllegalAccessException, InvocationTargetException {
    checkAccess();
    if (Enum.class.isAssignableFrom(owner)) {
      throw new IllegalArgumentException("Cannot reflectively create enum objects");
    }
    if (Modifier.isAbstract(owner.getModifiers())) throw new InstantiationException();
    initializeOwner();
    Object instance = allocate();
    call(instance, arguments, void.class);
    return (T) instance;
  }

  public String toString() {
    return prefix(getModifiers()) + getName() + parameterList();
  }

  private native Object allocate();
}
