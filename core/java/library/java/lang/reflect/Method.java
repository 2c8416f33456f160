package java.lang.reflect;

/** A method of a class. */
public final class Method extends Executable {
  private Method() {}

  public String getName() {
    return name;
  }

  public native Class<?> getReturnType();

  public boolean isBridge() {
    return false;
  }

  public boolean isDefault() {
    return owner.isInterface() && (flags & (Modifier.ABSTRACT | Modifier.STATIC | Modifier.PRIVATE)) == 0;
  }

  public Object invoke(Object receiver, Object... arguments) throws IllegalAccessException, InvocationTargetException {
    checkAccess();
    if (Modifier.isStatic(flags)) {
      initializeOwner();
    } else if (receiver == null) {
      throw new NullPointerException();
    } else if (!owner.isInstance(receiver)) {
      throw new IllegalArgumentException("object is not an instance of declaring class");
    }
    return call(receiver, arguments, getReturnType());
  }

  public String toString() {
    return prefix(getModifiers()) + (isDefault() ? "default " : "") + getReturnType().getTypeName() + " "
        + owner.getTypeName() + "." + name + parameterList();
  }
}
