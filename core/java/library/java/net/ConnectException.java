package java.net;

/** A connection failed. */
public class ConnectException extends SocketException {
  public ConnectException() {}

  public ConnectException(String message) {
    super(message);
  }
}
