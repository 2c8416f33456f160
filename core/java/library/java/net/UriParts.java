package java.net;

/** The raw parts of a URI, and the reading of them from text. */
final class UriParts {
  String scheme;
  String opaque;
  String authority;
  String user;
  String host;
  int port = -1;
  String path;
  String query;
  String fragment;

  static UriParts parse(String text, boolean needsHost) throws URISyntaxException {
    UriParts parts = new UriParts();
    int at = find(text, 0, text.length(), ":/?#");
    int end = find(text, 0, text.length(), "#");
    if (text.startsWith(":", at)) {
      if (at == 0) throw new URISyntaxException(text, "Expected scheme name", 0);
      if (!Escapes.isLetter(text.charAt(0))) throw new URISyntaxException(text, "Illegal character in scheme name", 0);
      parts.scheme = checked(text, 0, at++, Escapes.SCHEME, "scheme name");
      if (at == end) throw new URISyntaxException(text, "Expected scheme-specific part", at);
      if (text.charAt(at) != '/') parts.opaque = checked(text, at, end, Escapes.ANY, "opaque part");
    } else {
      at = 0;
    }
    if (parts.opaque == null) parts.readHierarchy(text, at, end, needsHost);
    if (end < text.length()) parts.fragment = checked(text, end + 1, text.length(), Escapes.ANY, "fragment");
    return parts;
  }

  UriParts withPath(String newPath, String newQuery, String newFragment) {
    UriParts copy = new UriParts();
    copy.scheme = scheme;
    copy.authority = authority;
    copy.user = user;
    copy.host = host;
    copy.port = port;
    copy.path = newPath;
    copy.query = newQuery;
    copy.fragment = newFragment;
    return copy;
  }

  public String toString() {
    String rest = opaque != null ? opaque : prefixed("//", authority) + path + prefixed("?", query);
    return (scheme == null ? "" : scheme + ":") + rest + prefixed("#", fragment);
  }

  static String prefixed(String prefix, String part) {
    return part == null ? "" : prefix + part;
  }

  /** The first index that holds one of the characters, or `end`. */
  static int find(String text, int start, int end, String characters) {
    for (int i = 0; i < characters.length(); i++) {
      int at = text.indexOf(characters.charAt(i), start);
      if (at >= 0 && at < end) end = at;
    }
    return end;
  }

  private void readHierarchy(String text, int at, int end, boolean needsHost) throws URISyntaxException {
    int queryStart = find(text, at, end, "?");
    if (text.startsWith("//", at)) {
      int start = at + 2;
      at = find(text, start, queryStart, "/");
      if (start == text.length()) throw new URISyntaxException(text, "Expected authority", start);
      if (at > start) readAuthority(text, start, at, needsHost);
    }
    path = checked(text, at, queryStart, Escapes.PATH, "path");
    if (queryStart < end) query = checked(text, queryStart + 1, end, Escapes.ANY, "query");
  }

  // What is not a user, host and port may still be an authority, as `my_host:9000` is.
  private void readAuthority(String text, int start, int end, boolean needsHost) throws URISyntaxException {
    boolean hasAddress = find(text, start, end, "]") < end;
    authority = checked(text, start, end, hasAddress ? Escapes.ANY : Escapes.AUTHORITY, "authority");
    try {
      readServer(text, start, end);
    } catch (URISyntaxException e) {
      if (needsHost || hasAddress) throw e;
      user = host = null;
    }
  }

  private void readServer(String text, int start, int end) throws URISyntaxException {
    int userEnd = find(text, start, end, "@");
    if (userEnd < end) {
      user = checked(text, start, userEnd, Escapes.USER, "user info");
      start = userEnd + 1;
    }
    int hostEnd = text.startsWith("[", start) ? addressEnd(text, start, end) : nameEnd(text, start, end);
    host = text.substring(start, hostEnd);
    if (hostEnd < end && text.charAt(hostEnd) != ':')
      throw new URISyntaxException(text, "Expected port number", hostEnd);
    if (hostEnd + 1 >= end) return;
    for (int i = hostEnd + 1; i < end; i++) {
      if (!Escapes.isDigit(text.charAt(i))) throw new URISyntaxException(text, "Illegal character in port number", i);
    }
    try {
      port = Integer.parseInt(text.substring(hostEnd + 1, end));
    } catch (NumberFormatException e) {
      throw new URISyntaxException(text, "Malformed port number", hostEnd + 1);
    }
  }

  private static int addressEnd(String text, int start, int end) throws URISyntaxException {
    int close = find(text, start, end, "]");
    if (close == end || !text.substring(start + 1, close).matches("[\\p{XDigit}.]*:[\\p{XDigit}:.]+(%[\\w.]+)?")) {
      throw new URISyntaxException(text, "Malformed IPv6 address", start + 1);
    }
    return close + 1;
  }

  private static int nameEnd(String text, int start, int end) throws URISyntaxException {
    end = find(text, start, end, ":");
    if (end == start) throw new URISyntaxException(text, "Expected hostname", start);
    int label = start;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      boolean isInner = i > label && i + 1 < end && text.charAt(i + 1) != '.';
      if (c == '.' && i > label) {
        if (i + 1 < end) label = i + 1;
      } else if (!Escapes.isLetter(c) && !Escapes.isDigit(c) && !(c == '-' && isInner)) {
        throw new URISyntaxException(text, "Illegal character in hostname", i);
      }
    }
    if (label > start && Escapes.isDigit(text.charAt(label)) && InetAddress.parse(text.substring(start, end)) == null) {
      throw new URISyntaxException(text, "Illegal character in hostname", label);
    }
    return end;
  }

  private static String checked(String text, int start, int end, String part, String name) throws URISyntaxException {
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (c == '%' && part.charAt(0) == '%') {
        if (i + 2 >= end || !Escapes.isEscapeAt(text, i))
          throw new URISyntaxException(text, "Malformed escape pair", i);
      } else if (!Escapes.isAllowed(c, part)) {
        throw new URISyntaxException(text, "Illegal character in " + name, i);
      }
    }
    return text.substring(start, end);
  }
}
