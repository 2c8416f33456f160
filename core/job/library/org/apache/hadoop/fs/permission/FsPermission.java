package org.apache.hadoop.fs.permission;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.io.Writable;

/** The permission bits of a file. */
public class FsPermission implements Writable, Serializable {
  private static final int STICKY = 01000;

  private int mode;

  public FsPermission(FsAction user, FsAction group, FsAction other) {
    this(user, group, other, false);
  }

  public FsPermission(FsAction user, FsAction group, FsAction other, boolean sticky) {
    this((sticky ? STICKY : 0) | user.ordinal() << 6 | group.ordinal() << 3 | other.ordinal());
  }

  public FsPermission(short mode) {
    this((int) mode);
  }

  public FsPermission(int mode) {
    this.mode = mode & 01777;
  }

  public FsPermission(FsPermission other) {
    this(other.mode);
  }

  public FsPermission(String octal) {
    this(Integer.parseInt(octal.trim(), 8));
  }

  public static FsPermission createImmutable(short mode) {
    return new FsPermission(mode);
  }

  public static FsPermission getDefault() {
    return new FsPermission(0777);
  }

  public static FsPermission getDirDefault() {
    return getDefault();
  }

  public static FsPermission getFileDefault() {
    return new FsPermission(0666);
  }

  /** From the ten characters that `ls -l` shows. */
  public static FsPermission valueOf(String symbolic) {
    if (symbolic == null) return null;
    if (symbolic.length() != 10) {
      throw new IllegalArgumentException("length != 10(unixSymbolicPermission=" + symbolic + ")");
    }
    int mode = 0;
    for (char flag : symbolic.substring(1).toCharArray()) mode = mode << 1 | ("-TS".indexOf(flag) < 0 ? 1 : 0);
    return new FsPermission(symbolic.toLowerCase().endsWith("t") ? mode | STICKY : mode);
  }

  public FsAction getUserAction() {
    return FsAction.values()[mode >> 6 & 7];
  }

  public FsAction getGroupAction() {
    return FsAction.values()[mode >> 3 & 7];
  }

  public FsAction getOtherAction() {
    return FsAction.values()[mode & 7];
  }

  public boolean getStickyBit() {
    return (mode & STICKY) != 0;
  }

  public FsPermission applyUMask(FsPermission umask) {
    return new FsPermission(mode & 0777 & ~umask.mode);
  }

  public void fromShort(short bits) {
    mode = bits & 01777;
  }

  public short toShort() {
    return (short) mode;
  }

  public short toOctal() {
    return Short.parseShort(Integer.toOctalString(mode));
  }

  public void write(DataOutput out) throws IOException {
    out.writeShort(mode);
  }

  public void readFields(DataInput in) throws IOException {
    fromShort(in.readShort());
  }

  public boolean equals(Object other) {
    return other instanceof FsPermission that && mode == that.mode;
  }

  public int hashCode() {
    return mode;
  }

  public String toString() {
    String text = getUserAction().SYMBOL + getGroupAction().SYMBOL + getOtherAction().SYMBOL;
    return getStickyBit() ? text.substring(0, 8) + ((mode & 1) != 0 ? "t" : "T") : text;
  }
}
