package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** One frame of a stack trace. */
public final class StackTraceElement implements Serializable {
  private static final int NATIVE_LINE = -2;

  private final String className;
  private final String methodName;
  private final String fileName;
  private final int lineNumber;

  public StackTraceElement(String declaringClass, String methodName, String fileName, int lineNumber) {
    this.className = Objects.requireNonNull(declaringClass, "Declaring class is null");
    this.methodName = Objects.requireNonNull(methodName, "Method name is null");
    this.fileName = fileName;
    this.lineNumber = lineNumber;
  }

  public String getClassName() {
    return className;
  }

  public String getMethodName() {
    return methodName;
  }

  public String getFileName() {
    return fileName;
  }

  public int getLineNumber() {
    return lineNumber;
  }

  public boolean isNativeMethod() {
    return lineNumber == NATIVE_LINE;
  }

  public String getModuleName() {
    return className.startsWith("java.") ? "java.base" : null;
  }

  public String toString() {
    String module = getModuleName();
    return (module == null ? "" : module + "/") + className + "." + methodName + "(" + place() + ")";
  }

  private String place() {
    if (isNativeMethod()) return "Native Method";
    if (fileName == null) return "Unknown Source";
    return lineNumber < 0 ? fileName : fileName + ":" + lineNumber;
  }

  public boolean equals(Object other) {
    return other instanceof StackTraceElement that
        && lineNumber == that.lineNumber
        && className.equals(that.className)
        && methodName.equals(that.methodName)
        && Objects.equals(fileName, that.fileName);
  }

  public int hashCode() {
    return Objects.hash(className, methodName, fileName, lineNumber);
  }
}
