package java.net;

import java.io.Serializable;
import java.util.Objects;
import shufflelab.io.PathText;

/** A resource identifier, as RFC 2396 has it. */
public final class URI implements Comparable<URI>, Serializable {
  private final UriParts parts;
  private final String text;

  public URI(String text) throws URISyntaxException {
    this(text, false);
  }

  public URI(String scheme, String user, String host, int port, String path, String query, String fragment)
      throws URISyntaxException {
    this(compose(scheme, server(user, host, port), path, query, fragment), true);
  }

  public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
    this(compose(scheme, Escapes.quote(authority, Escapes.AUTHORITY + "[]"), path, query, fragment));
  }

  public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
    this(scheme, null, host, -1, path, null, fragment);
  }

  public URI(String scheme, String specificPart, String fragment) throws URISyntaxException {
    this((scheme == null ? "" : scheme + ":") + UriParts.prefixed("", Escapes.quote(specificPart, Escapes.ANY))
        + UriParts.prefixed("#", Escapes.quote(fragment, Escapes.ANY)));
  }

  private URI(String text, boolean needsHost) throws URISyntaxException {
    parts = UriParts.parse(text, needsHost);
    this.text = text;
  }

  private URI(UriParts parts) {
    this.parts = parts;
    text = parts.toString();
  }

  public static URI create(String text) {
    try {
      return new URI(text);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  public URI parseServerAuthority() throws URISyntaxException {
    UriParts.parse(text, true);
    return this;
  }

  public URI normalize() {
    if (isOpaque()) return this;
    String path = PathText.normalizeInUri(parts.path);
    return path.equals(parts.path) ? this : new URI(parts.withPath(path, parts.query, parts.fragment));
  }

  public URI resolve(String child) {
    return resolve(create(child));
  }

  public URI resolve(URI child) {
    UriParts other = child.parts;
    if (isOpaque() || other.scheme != null) return child;
    if (other.authority != null) {
      UriParts moved = other.withPath(other.path, other.query, other.fragment);
      moved.scheme = parts.scheme;
      return new URI(moved);
    }
    if (other.path.isEmpty() && other.query == null && other.fragment != null) {
      return new URI(parts.withPath(parts.path, parts.query, other.fragment));
    }
    String path = other.path;
    if (!path.startsWith("/")) {
      String folder = parts.path.substring(0, parts.path.lastIndexOf('/') + 1);
      path = PathText.normalizeInUri((folder.isEmpty() && isAbsolute() && !path.isEmpty() ? "/" : folder) + path);
    }
    return new URI(parts.withPath(path, other.query, other.fragment));
  }

  public URI relativize(URI child) {
    if (isOpaque() || child.isOpaque() || !Objects.equals(lower(parts.scheme), lower(child.parts.scheme))
        || !Objects.equals(parts.authority, child.parts.authority)) {
      return child;
    }
    String base = PathText.normalizeInUri(parts.path);
    String path = PathText.normalizeInUri(child.parts.path);
    if (!base.equals(path) && !base.endsWith("/")) base += "/";
    if (!path.startsWith(base)) return child;
    return new URI(new UriParts().withPath(path.substring(base.length()), child.parts.query, child.parts.fragment));
  }

  public URL toURL() throws MalformedURLException {
    if (!isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
    return new URL(text);
  }

  public String getScheme() {
    return parts.scheme;
  }

  public boolean isAbsolute() {
    return parts.scheme != null;
  }

  public boolean isOpaque() {
    return parts.opaque != null;
  }

  public String getRawSchemeSpecificPart() {
    int end = text.length() - UriParts.prefixed("#", parts.fragment).length();
    return text.substring(isAbsolute() ? parts.scheme.length() + 1 : 0, end);
  }

  public String getSchemeSpecificPart() {
    return Escapes.decode(getRawSchemeSpecificPart());
  }

  public String getRawAuthority() {
    return parts.authority;
  }

  public String getAuthority() {
    return Escapes.decode(parts.authority);
  }

  public String getRawUserInfo() {
    return parts.user;
  }

  public String getUserInfo() {
    return Escapes.decode(parts.user);
  }

  public String getHost() {
    return parts.host;
  }

  public int getPort() {
    return parts.port;
  }

  public String getRawPath() {
    return parts.path;
  }

  public String getPath() {
    return Escapes.decode(parts.path);
  }

  public String getRawQuery() {
    return parts.query;
  }

  public String getQuery() {
    return Escapes.decode(parts.query);
  }

  public String getRawFragment() {
    return parts.fragment;
  }

  public String getFragment() {
    return Escapes.decode(parts.fragment);
  }

  public boolean equals(Object other) {
    return other instanceof URI that && compareTo(that) == 0;
  }

  public int hashCode() {
    int hash = mix(mixLetters(0, parts.scheme), parts.fragment);
    if (isOpaque()) return mix(hash, parts.opaque);
    hash = mix(mix(hash, parts.path), parts.query);
    if (parts.host == null) return mix(hash, parts.authority);
    return mixLetters(mix(hash, parts.user), parts.host) + 1949 * parts.port;
  }

  public int compareTo(URI that) {
    UriParts other = that.parts;
    int order = compare(lower(parts.scheme), lower(other.scheme));
    if (order == 0) order = compare(parts.opaque, other.opaque);
    if (parts.host != null && other.host != null) {
      if (order == 0) order = compare(parts.user, other.user);
      if (order == 0) order = compare(lower(parts.host), lower(other.host));
      if (order == 0) order = parts.port - other.port;
    } else if (order == 0) {
      order = compare(parts.authority, other.authority);
    }
    if (order == 0) order = compare(parts.path, other.path);
    if (order == 0) order = compare(parts.query, other.query);
    return order == 0 ? compare(parts.fragment, other.fragment) : order;
  }

  public String toString() {
    return text;
  }

  public String toASCIIString() {
    StringBuilder ascii = new StringBuilder();
    for (byte b : text.getBytes()) {
      if (b < 0) {
        Escapes.append(ascii, new byte[] {b});
      } else {
        ascii.append((char) b);
      }
    }
    return ascii.toString();
  }

  private static String server(String user, String host, int port) {
    if (host == null) return null;
    return (user == null ? "" : Escapes.quote(user, Escapes.USER) + "@")
        + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + (port == -1 ? "" : ":" + port);
  }

  private static String compose(String scheme, String authority, String path, String query, String fragment)
      throws URISyntaxException {
    UriParts parts = new UriParts();
    parts.scheme = scheme;
    parts.authority = authority;
    parts.path = path == null ? "" : Escapes.quote(path, Escapes.PATH);
    parts.query = Escapes.quote(query, Escapes.ANY);
    parts.fragment = Escapes.quote(fragment, Escapes.ANY);
    if (scheme != null && !parts.path.isEmpty() && !path.startsWith("/")) {
      throw new URISyntaxException(parts.toString(), "Relative path in absolute URI");
    }
    return parts.toString();
  }

  private static String lower(String part) {
    return part == null ? null : part.toLowerCase();
  }

  private static int compare(String a, String b) {
    if (a == null || b == null) return Boolean.compare(a != null, b != null);
    return Escapes.canonical(a).compareTo(Escapes.canonical(b));
  }

  private static int mix(int hash, String part) {
    return part == null ? hash : hash * 127 + Escapes.canonical(part).hashCode();
  }

  private static int mixLetters(int hash, String part) {
    if (part == null) return hash;
    for (char c : lower(part).toCharArray()) hash = 31 * hash + c;
    return hash;
  }
}
