package java.lang.reflect;

/** A member whose access checks can be turned off. */
public class AccessibleObject {
  // The VM makes members without a constructor, and sets these four.
  long address;
  Class<?> owner;
  String name;
  int flags;

  private boolean isAccessible;

  protected AccessibleObject() {}

  public static void setAccessible(AccessibleObject[] members, boolean flag) {
    for (AccessibleObject member : members) member.setAccessible(flag);
  }

  public void setAccessible(boolean flag) {
    isAccessible = flag;
  }

  public final boolean trySetAccessible() {
    isAccessible = true;
    return true;
  }

  @Deprecated
  public boolean isAccessible() {
    return isAccessible;
  }

  public final boolean canAccess(Object receiver) {
    return isAccessible || isVisibleTo(caller());
  }

  final void checkAccess() throws IllegalAccessException {
    if (isAccessible) return;
    Class<?> caller = caller();
    if (isVisibleTo(caller)) return;
    String modifiers = Modifier.toString(((Member) this).getModifiers());
    throw new IllegalAccessException(
        caller + " cannot access a member of " + owner + " with modifiers \"" + modifiers + "\"");
  }

  private boolean isVisibleTo(Class<?> caller) {
    if (Modifier.isPrivate(flags)) return caller.isNestmateOf(owner);
    boolean isOwnerVisible = (owner.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    if (isOwnerVisible && Modifier.isPublic(flags)) return true;
    if (isOwnerVisible && Modifier.isProtected(flags) && owner.isAssignableFrom(caller)) return true;
    return caller.getPackageName().equals(owner.getPackageName());
  }

  /** What toString() begins with. */
  static String prefix(int modifiers) {
    return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
  }

  /** The class whose code is using reflection. */
  private static native Class<?> caller();
}
