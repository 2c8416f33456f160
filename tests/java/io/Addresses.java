import static support.Outcomes.*;

import java.io.*;
import java.net.*;
import java.util.*;

public class Addresses {
  static String parts(URI u) {
    return Arrays.asList(u, u.getScheme(), u.getSchemeSpecificPart(), u.getAuthority(), u.getUserInfo(), u.getHost(),
        u.getPort(), u.getPath(), u.getRawPath(), u.getQuery(), u.getFragment(), u.hashCode(), u.normalize(),
        u.toASCIIString()).toString();
  }

  static String parts(URL u) {
    return Arrays.asList(u, u.getProtocol(), u.getAuthority(), u.getUserInfo(), u.getHost(), u.getPort(), u.getPath(),
        u.getFile(), u.getQuery(), u.getRef()).toString();
  }

  public static void main(String[] args) throws Exception {
    String[] texts = {"hdfs://name:9000/user/a/../b/./c#link", "file:///tmp/x", "file:/D:/a%20b", "D:\\data\\in",
        "D:/x", "a b", "in/x.txt#alias", "", "mailto:a@b", "http://u:p@Example.test:80/a+b?q=1&r=%e4%b8%ad#f",
        "hdfs://my_host:1/", "hdfs://10.0.0.300/x", "hdfs://10.0.0.3:/x", "hdfs://", "hdfs:", ":x", "1a:b", "a%2",
        "/数据/a", "../../a/..", "http://[::1]:8/x", "http://h:x/", "//h", "?q", "a#b#c", "http://a b/", "x/{a}",
        "/a//b/", "http://h?a|b"};
    for (String text : texts) {
      show(() -> parts(new URI(text)));
      show(() -> parts(new URL(text)));
    }
    for (String child : new String[] {"g", "./g/", "/g", "//g", "?y", "#s", "", "..", "../../../g", "s:t", "g?y#s"}) {
      show(() -> URI.create("http://a/b/c/d?q").resolve(child) + " " + URI.create("http://a").resolve(child));
      show(() -> new URL(new URL("http://a/b/c/d?q"), child));
    }
    show(() -> new URI("hdfs", "h:1", "/a b/100%/%20", null, "x y"));
    show(() -> new URI("http", "u", "h", 8, "/p", "a=%20 b", null));
    show(() -> new URI("file", null, "relative", null));
    show(() -> new URI("http", "my_host", "/", null));
    show(() -> new URI("s", "a b", "f"));
    show(() -> URI.create("file:/a/b").relativize(URI.create("file:/a/b/c/d")));
    show(() -> URI.create("file:/a").equals(URI.create("FILE:///a")));
    show(() -> URI.create("a/b").compareTo(URI.create("a/d")));
    show(() -> URI.create("a b"));
    for (String text : new String[] {"a b+c/中文~-_.!", "%e4%B8%ad+x", "100%", "%zz", "%-1", "%ff"}) {
      show(() -> URLEncoder.encode(text, "UTF-8") + " " + URLEncoder.encode(text, "GBK"));
      show(() -> URLDecoder.decode(text, "UTF-8"));
    }
    InetAddress address = InetAddress.getByAddress(new byte[] {10, 1, 2, -3});
    show(() -> address + " " + address.hashCode() + " " + address.isSiteLocalAddress());
    new FileOutputStream("a b").write(new byte[] {1, 2});
    show(() -> new File("a b").toURI().toURL().openStream().readAllBytes());
  }
}

/* expected output
[hdfs://name:9000/user/a/../b/./c#link, hdfs, //name:9000/user/a/../b/./c, name:9000, null, name, 9000, /user/a/../b/./c, /user/a/../b/./c, null, link, -1309629941, hdfs://name:9000/user/b/c#link, hdfs://name:9000/user/a/../b/./c#link]
java.net.MalformedURLException: unknown protocol: hdfs
[file:///tmp/x, file, ///tmp/x, null, null, null, -1, /tmp/x, /tmp/x, null, null, 1855220533, file:///tmp/x, file:///tmp/x]
[file:/tmp/x, file, , null, , -1, /tmp/x, /tmp/x, null, null]
[file:/D:/a%20b, file, /D:/a b, null, null, null, -1, /D:/a b, /D:/a%20b, null, null, 972079706, file:/D:/a%20b, file:/D:/a%20b]
[file:/D:/a%20b, file, null, null, , -1, /D:/a%20b, /D:/a%20b, null, null]
java.net.URISyntaxException: Illegal character in opaque part at index 2: D:\data\in
java.net.MalformedURLException: unknown protocol: d
[D:/x, D, /x, null, null, null, -1, /x, /x, null, null, 14277, D:/x, D:/x]
java.net.MalformedURLException: unknown protocol: d
java.net.URISyntaxException: Illegal character in path at index 1: a b
java.net.MalformedURLException: no protocol: a b
[in/x.txt#alias, null, in/x.txt, null, null, null, -1, in/x.txt, in/x.txt, null, alias, 1819272256, in/x.txt#alias, in/x.txt#alias]
java.net.MalformedURLException: no protocol: in/x.txt#alias
[, null, , null, null, null, -1, , , null, null, 0, , ]
java.net.MalformedURLException: no protocol: 
[mailto:a@b, mailto, a@b, null, null, null, -1, null, null, null, null, 79309521, mailto:a@b, mailto:a@b]
[mailto:a@b, mailto, null, null, , -1, a@b, a@b, null, null]
[http://u:p@Example.test:80/a+b?q=1&r=%e4%b8%ad#f, http, //u:p@Example.test:80/a+b?q=1&r=中, u:p@Example.test:80, u:p, Example.test, 80, /a+b, /a+b, q=1&r=中, f, -220415641, http://u:p@Example.test:80/a+b?q=1&r=%e4%b8%ad#f, http://u:p@Example.test:80/a+b?q=1&r=%e4%b8%ad#f]
[http://u:p@Example.test:80/a+b?q=1&r=%e4%b8%ad#f, http, u:p@Example.test:80, u:p, Example.test, 80, /a+b, /a+b?q=1&r=%e4%b8%ad, q=1&r=%e4%b8%ad, f]
[hdfs://my_host:1/, hdfs, //my_host:1/, my_host:1, null, null, -1, /, /, null, null, -1780219412, hdfs://my_host:1/, hdfs://my_host:1/]
java.net.MalformedURLException: unknown protocol: hdfs
[hdfs://10.0.0.300/x, hdfs, //10.0.0.300/x, 10.0.0.300, null, null, -1, /x, /x, null, null, 2010707656, hdfs://10.0.0.300/x, hdfs://10.0.0.300/x]
java.net.MalformedURLException: unknown protocol: hdfs
[hdfs://10.0.0.3:/x, hdfs, //10.0.0.3:/x, 10.0.0.3:, null, 10.0.0.3, -1, /x, /x, null, null, -8101141, hdfs://10.0.0.3:/x, hdfs://10.0.0.3:/x]
java.net.MalformedURLException: unknown protocol: hdfs
java.net.URISyntaxException: Expected authority at index 7: hdfs://
java.net.MalformedURLException: unknown protocol: hdfs
java.net.URISyntaxException: Expected scheme-specific part at index 5: hdfs:
java.net.MalformedURLException: unknown protocol: hdfs
java.net.URISyntaxException: Expected scheme name at index 0: :x
java.net.MalformedURLException: no protocol: :x
java.net.URISyntaxException: Illegal character in scheme name at index 0: 1a:b
java.net.MalformedURLException: no protocol: 1a:b
java.net.URISyntaxException: Malformed escape pair at index 1: a%2
java.net.MalformedURLException: no protocol: a%2
[/数据/a, null, /数据/a, null, null, null, -1, /数据/a, /数据/a, null, null, 841481023, /数据/a, /%E6%95%B0%E6%8D%AE/a]
java.net.MalformedURLException: no protocol: /数据/a
[../../a/.., null, ../../a/.., null, null, null, -1, ../../a/.., ../../a/.., null, null, 1853240270, ../../, ../../a/..]
java.net.MalformedURLException: no protocol: ../../a/..
[http://[::1]:8/x, http, //[::1]:8/x, [::1]:8, null, [::1], 8, /x, /x, null, null, 644313166, http://[::1]:8/x, http://[::1]:8/x]
[http://[::1]:8/x, http, [::1]:8, null, [::1], 8, /x, /x, null, null]
[http://h:x/, http, //h:x/, h:x, null, null, -1, /, /, null, null, 290203071, http://h:x/, http://h:x/]
java.net.MalformedURLException: Error at index 0 in: "x"
[//h, null, //h, h, null, h, -1, , , null, null, -1845, //h, //h]
java.net.MalformedURLException: no protocol: //h
[?q, null, ?q, null, null, null, -1, , , q, null, 113, ?q, ?q]
java.net.MalformedURLException: no protocol: ?q
java.net.URISyntaxException: Illegal character in fragment at index 3: a#b#c
java.net.MalformedURLException: no protocol: a#b#c
java.net.URISyntaxException: Illegal character in authority at index 8: http://a b/
java.net.MalformedURLException: Illegal character found in host: ' '
java.net.URISyntaxException: Illegal character in path at index 2: x/{a}
java.net.MalformedURLException: no protocol: x/{a}
[/a//b/, null, /a//b/, null, null, null, -1, /a//b/, /a//b/, null, null, 1436600063, /a/b/, /a//b/]
java.net.MalformedURLException: no protocol: /a//b/
java.net.URISyntaxException: Illegal character in query at index 10: http://h?a|b
[http://h?a|b, http, h, null, h, -1, , ?a|b, a|b, null]
http://a/b/c/g http://a/g
http://a/b/c/g
http://a/b/c/g/ http://a/g/
http://a/b/c/g/
http://a/g http://a/g
http://a/g
http://g http://g
http://g
http://a/b/c/?y http://a?y
http://a/b/c/?y
http://a/b/c/d?q#s http://a#s
http://a/b/c/d?q#s
http://a/b/c/ http://a
http://a/b/c/d?q
http://a/b/ http://a/..
http://a/b/
http://a/../g http://a/../../../g
http://a/../g
s:t s:t
java.net.MalformedURLException: unknown protocol: s
http://a/b/c/g?y#s http://a/g?y#s
http://a/b/c/g?y#s
hdfs://h:1/a%20b/100%25/%2520#x%20y
http://u@h:8/p?a=%2520%20b
java.net.URISyntaxException: Relative path in absolute URI: file:relative
java.net.URISyntaxException: Illegal character in hostname at index 9: http://my_host/
s:a%20b#f
c/d
true
-2
java.lang.IllegalArgumentException: Illegal character in path at index 1: a b
a+b%2Bc%2F%E4%B8%AD%E6%96%87%7E-_.%21 a+b%2Bc%2F%D6%D0%CE%C4%7E-_.%21
a b c/中文~-_.!
%25e4%25B8%25ad%2Bx %25e4%25B8%25ad%2Bx
中 x
100%25 100%25
java.lang.IllegalArgumentException: URLDecoder: Incomplete trailing escape (%) pattern
%25zz %25zz
java.lang.IllegalArgumentException: URLDecoder: Illegal hex characters in escape (%) pattern - Error at index 0 in: "zz"
%25-1 %25-1
java.lang.IllegalArgumentException: URLDecoder: Illegal hex characters in escape (%) pattern - negative value
%25ff %25ff
�
/10.1.2.253 167838461 true
[1, 2]
*/
