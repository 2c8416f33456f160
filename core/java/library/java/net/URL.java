package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Objects;
import shufflelab.io.PathText;
import shufflelab.io.UrlSource;

/** The address of a resource. Only those in the workspace can be opened. */
public final class URL implements Serializable {
  private static URLStreamHandlerFactory factory;

  private final UriParts parts;

  public URL(String spec) throws MalformedURLException {
    this((URL) null, spec);
  }

  public URL(String protocol, String host, String file) throws MalformedURLException {
    this(protocol, host, -1, file);
  }

  public URL(String protocol, String host, int port, String file) throws MalformedURLException {
    this(protocol + ":" + (host == null || host.isEmpty() ? "" : "//" + host + (port == -1 ? "" : ":" + port)) + file);
  }

  public URL(URL context, String spec) throws MalformedURLException {
    String text = spec.trim();
    int colon = UriParts.find(text, 0, text.length(), ":/");
    boolean hasProtocol = text.startsWith(":", colon) && text.substring(0, colon).matches("[a-zA-Z][-+.a-zA-Z0-9]*");
    if (!hasProtocol && context == null) throw new MalformedURLException("no protocol: " + spec);
    parts =
        hasProtocol ? new UriParts().withPath("", null, null) : context.parts.withPath(context.getPath(), null, null);
    if (hasProtocol) parts.scheme = text.substring(0, colon).toLowerCase();
    if (!parts.scheme.matches("https?|ftp|file|jar|mailto") && handler() == null) {
      throw new MalformedURLException("unknown protocol: " + parts.scheme);
    }
    read(hasProtocol ? text.substring(colon + 1) : text);
    if (!hasProtocol && (text.isEmpty() || text.startsWith("#"))) parts.query = context.getQuery();
  }

  public static void setURLStreamHandlerFactory(URLStreamHandlerFactory newFactory) {
    if (factory != null) throw new Error("factory already defined");
    factory = newFactory;
  }

  public String getProtocol() {
    return parts.scheme;
  }

  public String getAuthority() {
    return parts.authority;
  }

  public String getUserInfo() {
    return parts.user;
  }

  public String getHost() {
    return parts.host == null ? "" : parts.host;
  }

  public int getPort() {
    return parts.port;
  }

  public int getDefaultPort() {
    return switch (parts.scheme) {
      case "http" -> 80;
      case "https" -> 443;
      case "ftp" -> 21;
      default -> -1;
    };
  }

  public String getPath() {
    return parts.path;
  }

  public String getQuery() {
    return parts.query;
  }

  public String getFile() {
    return parts.path + UriParts.prefixed("?", parts.query);
  }

  public String getRef() {
    return parts.fragment;
  }

  public URI toURI() throws URISyntaxException {
    return new URI(toString());
  }

  public URLConnection openConnection() throws IOException {
    URLStreamHandler handler = handler();
    return handler == null ? new UrlSource(this, parts.scheme.equals("file")) : handler.openConnection(this);
  }

  public InputStream openStream() throws IOException {
    return openConnection().getInputStream();
  }

  public boolean sameFile(URL other) {
    return parts.scheme.equals(other.parts.scheme) && getHost().equalsIgnoreCase(other.getHost())
        && effectivePort() == other.effectivePort() && getFile().equals(other.getFile());
  }

  public boolean equals(Object other) {
    return other instanceof URL that && sameFile(that) && Objects.equals(getRef(), that.getRef());
  }

  public int hashCode() {
    return parts.scheme.hashCode() + getHost().toLowerCase().hashCode() + getFile().hashCode() + effectivePort()
        + Objects.hashCode(getRef());
  }

  public String toExternalForm() {
    return parts.scheme + ":" + (getHost().isEmpty() ? "" : "//" + parts.authority) + getFile()
        + UriParts.prefixed("#", getRef());
  }

  public String toString() {
    return toExternalForm();
  }

  private URLStreamHandler handler() {
    return factory == null ? null : factory.createURLStreamHandler(parts.scheme);
  }

  private int effectivePort() {
    return parts.port == -1 ? getDefaultPort() : parts.port;
  }

  private void read(String text) throws MalformedURLException {
    int end = UriParts.find(text, 0, text.length(), "#");
    if (end < text.length()) parts.fragment = text.substring(end + 1);
    int pathEnd = UriParts.find(text, 0, end, "?");
    if (pathEnd < end) parts.query = text.substring(pathEnd + 1, end);
    int pathStart = text.startsWith("//") ? UriParts.find(text, 2, pathEnd, "/") : 0;
    String path = text.substring(pathStart, pathEnd);
    if (pathStart > 0) readAuthority(text.substring(2, pathStart));
    if (pathStart > 0 || path.startsWith("/") || parts.path.isEmpty() && parts.authority == null) {
      parts.path = path;
    } else if (pathEnd > 0 || parts.query != null) {
      String folder = parts.path.substring(0, parts.path.lastIndexOf('/') + 1);
      parts.path = PathText.normalizeInUri((folder.isEmpty() ? "/" : folder) + path);
    }
  }

  private void readAuthority(String authority) throws MalformedURLException {
    parts.authority = authority;
    int start = authority.indexOf('@') + 1;
    parts.user = start == 0 ? null : authority.substring(0, start - 1);
    int colon = UriParts.find(authority, Math.max(start, authority.indexOf(']')), authority.length(), ":");
    parts.host = authority.substring(start, colon);
    int illegal = UriParts.find(authority, start, colon, " \"<>\\^`{|}");
    if (illegal < colon) {
      throw new MalformedURLException("Illegal character found in host: '" + authority.charAt(illegal) + "'");
    }
    try {
      parts.port = colon + 1 < authority.length() ? Integer.parseInt(authority, colon + 1, authority.length(), 10) : -1;
    } catch (NumberFormatException e) {
      throw new MalformedURLException(e.getMessage());
    }
    if (parts.port < -1) throw new MalformedURLException("Invalid port number :" + parts.port);
  }
}
