package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Anything that can be thrown. */
public class Throwable implements Serializable {
  // The VM makes exceptions without a constructor. It sets the first three fields, and the rest must mean well as zero.
  private String message;
  private Throwable cause;
  private long[] backtrace;
  private boolean wasGivenCause;
  private boolean dropsSuppressed;
  private boolean dropsStackTrace;
  private StackTraceElement[] stackTrace;
  private List<Throwable> suppressed;

  public Throwable() {
    fillInStackTrace();
  }

  public Throwable(String message) {
    this.message = message;
    fillInStackTrace();
  }

  public Throwable(String message, Throwable cause) {
    this(message, cause, true, true);
  }

  public Throwable(Throwable cause) {
    this(cause == null ? null : cause.toString(), cause);
  }

  protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
    this.message = message;
    this.cause = cause;
    wasGivenCause = true;
    dropsSuppressed = !enableSuppression;
    dropsStackTrace = !writableStackTrace;
    if (writableStackTrace) fillInStackTrace();
  }

  public String getMessage() {
    return message;
  }

  public String getLocalizedMessage() {
    return getMessage();
  }

  public Throwable getCause() {
    return cause;
  }

  public Throwable initCause(Throwable cause) {
    if (wasGivenCause || this.cause != null) {
      throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
    }
    if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
    this.cause = cause;
    wasGivenCause = true;
    return this;
  }

  public String toString() {
    String text = getLocalizedMessage();
    return text == null ? getClass().getName() : getClass().getName() + ": " + text;
  }

  public void printStackTrace() {
    printStackTrace(System.err);
  }

  public void printStackTrace(PrintStream out) {
    for (String line : TraceReport.linesOf(this)) out.println(line);
  }

  public void printStackTrace(PrintWriter out) {
    for (String line : TraceReport.linesOf(this)) out.println(line);
  }

  public Throwable fillInStackTrace() {
    if (!dropsStackTrace) {
      captureBacktrace();
      stackTrace = null;
    }
    return this;
  }

  public StackTraceElement[] getStackTrace() {
    if (stackTrace == null) stackTrace = decodeBacktrace();
    return stackTrace.clone();
  }

  public void setStackTrace(StackTraceElement[] stackTrace) {
    for (int i = 0; i < stackTrace.length; i++) {
      if (stackTrace[i] == null) throw new NullPointerException("stackTrace[" + i + "]");
    }
    if (!dropsStackTrace) this.stackTrace = stackTrace.clone();
  }

  public final void addSuppressed(Throwable exception) {
    if (exception == this) throw new IllegalArgumentException("Self-suppression not permitted", exception);
    Objects.requireNonNull(exception, "Cannot suppress a null exception.");
    if (dropsSuppressed) return;
    if (suppressed == null) suppressed = new ArrayList<>();
    suppressed.add(exception);
  }

  public final Throwable[] getSuppressed() {
    return suppressed == null ? new Throwable[0] : suppressed.toArray(new Throwable[0]);
  }

  private native void captureBacktrace();

  private native StackTraceElement[] decodeBacktrace();
}
