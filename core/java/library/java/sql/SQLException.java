package java.sql;

/** A database error. */
public class SQLException extends Exception {
  private final String state;
  private final int errorCode;

  public SQLException() { this((String) null); }
  public SQLException(String reason) { this(reason, (String) null); }
  public SQLException(String reason, String state) { this(reason, state, 0); }
  public SQLException(Throwable cause) { this(cause == null ? null : cause.toString(), cause); }
  public SQLException(String reason, Throwable cause) { this(reason, null, 0, cause); }
  public SQLException(String reason, String state, Throwable cause) { this(reason, state, 0, cause); }

  public SQLException(String reason, String state, int errorCode) {
    super(reason);
    this.state = state;
    this.errorCode = errorCode;
  }

  public SQLException(String reason, String state, int errorCode, Throwable cause) {
    this(reason, state, errorCode);
    initCause(cause);
  }

  public String getSQLState() { return state; }
  public int getErrorCode() { return errorCode; }
}
