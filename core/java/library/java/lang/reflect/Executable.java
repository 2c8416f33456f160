package java.lang.reflect;

/** A method or constructor. */
public abstract class Executable extends AccessibleObject implements Member {
  private static final int VARARGS = 0x100000;

  Executable() {}

  public Class<?> getDeclaringClass() {
    return owner;
  }

  public int getModifiers() {
    return flags & Modifier.methodModifiers();
  }

  public boolean isVarArgs() {
    return (flags & VARARGS) != 0;
  }

  public boolean isSynthetic() {
    return false;
  }

  public native Class<?>[] getParameterTypes();

  public native int getParameterCount();

  public boolean equals(Object other) {
    return other instanceof Executable that && address == that.address;
  }

  public int hashCode() {
    return owner.getName().hashCode() ^ name.hashCode();
  }

  final String parameterList() {
    String list = "";
    for (Class<?> type : getParameterTypes()) list += (list.isEmpty() ? "" : ",") + type.getTypeName();
    return "(" + list + ")";
  }

  /** Requires a receiver of the right class, unless the method is static. */
  final Object call(Object receiver, Object[] given, Class<?> resultType) throws InvocationTargetException {
    int count = given == null ? 0 : given.length;
    if (count != getParameterCount()) {
      throw new IllegalArgumentException("wrong number of arguments: " + count + " expected: " + getParameterCount());
    }
    Object[] references = new Object[count];
    long[] bits = new long[count];
    Class<?>[] types = getParameterTypes();
    for (int i = 0; i < count; i++) {
      references[i] = given[i];
      if (!Values.fits(references[i], types[i])) throw new IllegalArgumentException("argument type mismatch");
      if (types[i].isPrimitive()) bits[i] = Values.toBits(references[i], types[i]);
    }
    long result;
    try {
      if (!resultType.isPrimitive()) return callForReference(receiver, references, bits);
      result = callForBits(receiver, references, bits);
    } catch (Throwable thrown) {
      throw new InvocationTargetException(thrown);
    }
    return Values.fromBits(result, resultType);
  }

  final native void initializeOwner();

  private native Object callForReference(Object receiver, Object[] references, long[] bits);

  private native long callForBits(Object receiver, Object[] references, long[] bits);
}
