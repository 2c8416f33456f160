package java.io;

/** Marks a member that serialization uses. */
public @interface Serial {}
