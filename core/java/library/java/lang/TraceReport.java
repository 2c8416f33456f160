package java.lang;

import java.util.ArrayList;
import java.util.List;

/** The text of Throwable.printStackTrace(). */
final class TraceReport {
  private final List<String> lines = new ArrayList<>();
  private final List<Throwable> reported = new ArrayList<>();

  static List<String> linesOf(Throwable throwable) {
    TraceReport report = new TraceReport();
    report.add(throwable, "", "", new StackTraceElement[0]);
    return report.lines;
  }

  private void add(Throwable throwable, String indent, String role, StackTraceElement[] outer) {
    for (Throwable earlier : reported) {
      if (earlier == throwable) {
        lines.add(indent + role + "[CIRCULAR REFERENCE: " + throwable + "]");
        return;
      }
    }
    reported.add(throwable);
    lines.add(indent + role + throwable);
    StackTraceElement[] frames = throwable.getStackTrace();
    int shared = countSharedFrames(frames, outer);
    for (int i = 0; i < frames.length - shared; i++) lines.add(indent + "\tat " + frames[i]);
    if (shared > 0) lines.add(indent + "\t... " + shared + " more");
    for (Throwable suppressed : throwable.getSuppressed()) add(suppressed, indent + "\t", "Suppressed: ", frames);
    Throwable cause = throwable.getCause();
    if (cause != null) add(cause, indent, "Caused by: ", frames);
  }

  private static int countSharedFrames(StackTraceElement[] a, StackTraceElement[] b) {
    int count = 0;
    while (count < a.length && count < b.length && a[a.length - 1 - count].equals(b[b.length - 1 - count])) count++;
    return count;
  }
}
