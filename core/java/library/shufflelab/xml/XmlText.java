package shufflelab.xml;

import java.io.CharConversionException;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.xml.sax.InputSource;

/** XML's characters, and how a source becomes them. */
public final class XmlText {
  private static final Pattern DECLARED_ENCODING = Pattern.compile("<\\?xml\\s[^>]*encoding\\s*=\\s*[\"']([^\"']+)");
  private static final int LONGEST_DECLARATION = 200;

  private XmlText() {}

  /** `start` itself if no name starts there. */
  static int nameEnd(String text, int start) {
    int at = start;
    for (int length = text.length(); at < length; at++) {
      char c = text.charAt(at);
      if (c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_' || c == ':' || c > 127 && Character.isLetter(c)) {
        continue;
      }
      if (at == start || !(c >= '0' && c <= '9' || c == '-' || c == '.' || c == '\u00b7')) break;
    }
    return at;
  }

  static boolean isLegal(int c) {
    return c < ' ' ? c == '\n' || c == '\t' || c == '\r'
                   : c < 0xd800 || c >= 0xe000 && c < 0xfffe || c > 0xffff && c <= 0x10ffff;
  }

  /** The file that a system id names. Nothing else can be read or written. */
  public static File fileOf(String systemId) {
    if (systemId.startsWith("file:")) return new File(URI.create(systemId).getPath());
    if (systemId.contains("://")) {
      throw new UnsupportedOperationException("ShuffleLab's XML reaches only files, not " + systemId);
    }
    return new File(systemId);
  }

  /** With every line ending as "\n". Closes the source. */
  static String read(InputSource source) throws IOException {
    String text;
    if (source.getCharacterStream() != null) {
      try (Reader in = source.getCharacterStream()) {
        StringWriter out = new StringWriter();
        in.transferTo(out);
        text = out.toString();
      }
    } else {
      try (InputStream in = source.getByteStream() != null ? source.getByteStream()
                                                           : new FileInputStream(fileOf(source.getSystemId()))) {
        text = decode(in.readAllBytes(), source.getEncoding());
      }
    }
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  private static String decode(byte[] bytes, String encoding) throws IOException {
    if (encoding == null) {
      String head = new String(bytes, 0, Math.min(bytes.length, LONGEST_DECLARATION), StandardCharsets.ISO_8859_1);
      Matcher declared = DECLARED_ENCODING.matcher(head);
      boolean isWide = head.startsWith("\u00fe\u00ff") || head.startsWith("\u00ff\u00fe");
      encoding = isWide ? "UTF-16" : declared.lookingAt() ? declared.group(1) : "UTF-8";
    }
    String text = new String(bytes, encoding);
    if (encoding.equalsIgnoreCase("UTF-8") && text.indexOf('\ufffd') >= 0
        && !Arrays.equals(text.getBytes(encoding), bytes)) {
      throw new CharConversionException("The document is not valid UTF-8.");
    }
    return text.startsWith("\ufeff") ? text.substring(1) : text;
  }
}
