package shufflelab.xml;

import java.io.CharConversionException;
import java.io.IOException;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** A place in a document's text. It reads the smallest pieces, and reports faults there. */
final class XmlCursor {
  static final String CUT_SHORT = "XML document structures must start and end within the same entity.";

  private final String systemId;
  private final ErrorHandler errors;
  String text = "";
  int at;

  XmlCursor(InputSource source, ErrorHandler errors) throws IOException, SAXException {
    systemId = source.getSystemId();
    this.errors = errors;
    try {
      text = XmlText.read(source);
    } catch (CharConversionException e) {
      throw fault(e.getMessage());
    }
  }

  boolean isAtEnd() { return at >= text.length(); }

  char peek() throws SAXException {
    if (at >= text.length()) throw fault(CUT_SHORT);
    return text.charAt(at);
  }

  boolean skip(String expected) {
    if (!text.startsWith(expected, at)) return false;
    at += expected.length();
    return true;
  }

  boolean skipSpace() {
    int start = at;
    for (char c; at < text.length() && ((c = text.charAt(at)) == ' ' || c == '\n' || c == '\t'); ) at++;
    return at > start;
  }

  String name() {
    int start = at;
    at = XmlText.nameEnd(text, at);
    return text.substring(start, at);
  }

  /** Also passes the terminator. */
  String until(String terminator) throws SAXException {
    int start = at;
    int end = text.indexOf(terminator, at);
    at = end < 0 ? text.length() : end + terminator.length();
    if (end < 0) throw fault(CUT_SHORT);
    return text.substring(start, end);
  }

  /** Stops at markup, a reference, an illegal character or `stop`. */
  String plainText(char stop) {
    int start = at;
    int end = at;
    for (int length = text.length(); end < length; end++) {
      char c = text.charAt(end);
      if (c == '<' || c == '&' || c == stop || (c < ' ' || c >= 0xfffe) && !XmlText.isLegal(c)) break;
    }
    at = end;
    return text.substring(start, end);
  }

  /** What the reference after an ampersand stands for. */
  String reference() throws SAXException {
    if (skip("#")) return characterReference();
    String name = name();
    peek();
    if (name.isEmpty()) throw fault("The entity name must immediately follow the '&' in the entity reference.");
    if (!skip(";")) throw fault("The reference to entity \"" + name + "\" must end with the ';' delimiter.");
    return switch (name) {
      case "lt" -> "<";
      case "gt" -> ">";
      case "amp" -> "&";
      case "quot" -> "\"";
      case "apos" -> "'";
      default -> throw fault("The entity \"" + name + "\" was referenced, but not declared.");
    };
  }

  private String characterReference() throws SAXException {
    int start = at;
    int radix = skip("x") ? 16 : 10;
    int first = at;
    int code = 0;
    for (; peek() < 128 && Character.digit(peek(), radix) >= 0; at++) {
      code = Math.min(code * radix + Character.digit(peek(), radix), Character.MAX_CODE_POINT + 1);
    }
    if (at == first) {
      throw fault((radix == 16 ? "A hexadecimal" : "A decimal") + " representation must immediately follow the \"&#"
          + text.substring(start, at) + "\" in a character reference.");
    }
    if (!skip(";")) throw fault("The character reference must end with the ';' delimiter.");
    if (XmlText.isLegal(code)) return Character.toString(code);
    throw fault("Character reference \"&#" + text.substring(start, at - 1) + "\" is an invalid XML character.");
  }

  SAXException illegalCharacter(String place) throws SAXException {
    return fault(
        "An invalid XML character (Unicode: 0x" + Integer.toHexString(peek()) + ") was found in " + place + ".");
  }

  /** Tells the error handler, or else the console, and returns the exception to throw. */
  SAXException fault(String message) throws SAXException {
    String before = text.substring(0, at);
    int line = before.length() - before.replace("\n", "").length() + 1;
    int column = at - before.lastIndexOf('\n');
    SAXParseException problem = new SAXParseException(message, null, systemId, line, column);
    String file = systemId == null ? "" : systemId.substring(systemId.lastIndexOf('/') + 1);
    if (errors == null) System.err.println("[Fatal Error] " + file + ":" + line + ":" + column + ": " + message);
    else errors.fatalError(problem);
    return problem;
  }
}
