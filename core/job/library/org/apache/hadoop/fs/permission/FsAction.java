package org.apache.hadoop.fs.permission;

/** A combination of reading, writing and executing. */
public enum FsAction {
  NONE("---"),
  EXECUTE("--x"),
  WRITE("-w-"),
  WRITE_EXECUTE("-wx"),
  READ("r--"),
  READ_EXECUTE("r-x"),
  READ_WRITE("rw-"),
  ALL("rwx");

  public final String SYMBOL;

  FsAction(String symbol) {
    SYMBOL = symbol;
  }

  public static FsAction getFsAction(String symbol) {
    for (FsAction action : values()) {
      if (action.SYMBOL.equals(symbol)) return action;
    }
    return null;
  }

  public boolean implies(FsAction other) {
    return other != null && and(other) == other;
  }

  public FsAction and(FsAction other) {
    return values()[ordinal() & other.ordinal()];
  }

  public FsAction or(FsAction other) {
    return values()[ordinal() | other.ordinal()];
  }

  public FsAction not() {
    return values()[ALL.ordinal() - ordinal()];
  }
}
