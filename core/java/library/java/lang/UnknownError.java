package java.lang;

/** The virtual machine has gone wrong in an unknown way. */
public class UnknownError extends VirtualMachineError {
  public UnknownError() {}

  public UnknownError(String message) {
    super(message);
  }
}
