package java.net;

import java.io.Serializable;

/** An IPv4 address. No name is ever looked up: the only known host is localhost. */
public class InetAddress implements Serializable {
  private final String name;
  private final byte[] address;

  private InetAddress(String name, byte[] address) {
    this.name = name;
    this.address = address;
  }

  public static InetAddress getLoopbackAddress() {
    return new InetAddress("localhost", new byte[] {127, 0, 0, 1});
  }

  public static InetAddress getLocalHost() throws UnknownHostException {
    return getLoopbackAddress();
  }

  public static InetAddress getByName(String host) throws UnknownHostException {
    if (host == null || host.isEmpty() || host.equalsIgnoreCase("localhost")) return getLoopbackAddress();
    byte[] address = parse(host);
    if (address == null) throw new UnknownHostException(host + ": ShuffleLab knows only localhost and IPv4 numbers");
    return new InetAddress(null, address);
  }

  public static InetAddress getByAddress(byte[] address) throws UnknownHostException {
    return getByAddress(null, address);
  }

  public static InetAddress getByAddress(String host, byte[] address) throws UnknownHostException {
    if (address.length == 16) throw new UnsupportedOperationException("ShuffleLab does not support IPv6 addresses");
    if (address.length != 4) throw new UnknownHostException("addr is of illegal length");
    return new InetAddress(host, address.clone());
  }

  public byte[] getAddress() {
    return address.clone();
  }

  public String getHostAddress() {
    return part(0) + "." + part(1) + "." + part(2) + "." + part(3);
  }

  public String getHostName() {
    return name != null ? name : equals(getLoopbackAddress()) ? "localhost" : getHostAddress();
  }

  public String getCanonicalHostName() {
    return getHostName();
  }

  public boolean isLoopbackAddress() {
    return part(0) == 127;
  }

  public boolean isAnyLocalAddress() {
    return hashCode() == 0;
  }

  public boolean isMulticastAddress() {
    return part(0) >> 4 == 14;
  }

  public boolean isLinkLocalAddress() {
    return part(0) == 169 && part(1) == 254;
  }

  public boolean isSiteLocalAddress() {
    return part(0) == 10 || part(0) == 172 && part(1) >> 4 == 1 || part(0) == 192 && part(1) == 168;
  }

  public boolean equals(Object other) {
    return other instanceof InetAddress that && hashCode() == that.hashCode();
  }

  public int hashCode() {
    return part(0) << 24 | part(1) << 16 | part(2) << 8 | part(3);
  }

  public String toString() {
    return (name == null ? "" : name) + "/" + getHostAddress();
  }

  /** Null unless the text is four numbers below 256. */
  static byte[] parse(String text) {
    if (!text.matches("\\d{1,3}(\\.\\d{1,3}){3}")) return null;
    String[] numbers = text.split("\\.");
    byte[] address = new byte[4];
    for (int i = 0; i < 4; i++) {
      int value = Integer.parseInt(numbers[i]);
      if (value > 255) return null;
      address[i] = (byte) value;
    }
    return address;
  }

  private int part(int index) {
    return address[index] & 0xff;
  }
}
