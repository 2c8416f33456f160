import static support.Outcomes.*;

import java.io.*;
import javax.xml.parsers.*;
import org.xml.sax.*;
import org.xml.sax.helpers.DefaultHandler;

public class SaxEvents {
  public static void main(String[] args) throws Exception {
    StringBuilder log = new StringBuilder();
    DefaultHandler handler = new DefaultHandler() {
      public void startElement(String uri, String local, String name, Attributes attributes) {
        log.append("(" + uri + "|" + local + "|" + name);
        for (int i = 0; i < attributes.getLength(); i++) {
          log.append(" " + attributes.getURI(i) + "|" + attributes.getLocalName(i) + "|" + attributes.getQName(i) + "="
              + attributes.getValue(i));
        }
      }

      public void endElement(String uri, String local, String name) { log.append(")"); }
      public void characters(char[] text, int start, int length) {
        log.append("'" + new String(text, start, length).replace('\n', '~') + "'");
      }
      public void processingInstruction(String target, String data) { log.append("?" + target + ":" + data); }
      public void startPrefixMapping(String prefix, String uri) { log.append("+" + prefix); }
    };
    String[] documents = {
        "<?xml version='1.0'?><!-- c --><a z='1' b=\"x&lt;&#65;\ny\"><?go far?>t&amp;u<![CDATA[<v>]]><b/>é中</a>\n",
        "<a xmlns='urn:a' xmlns:p='urn:p'><p:b p:c='1' d='2'/></a>", "<a>\n  one\n  two\n\n three\n<b/>x\ny\nz</a>",
        "<p:a/>"};
    for (String document : documents) {
      for (boolean aware : new boolean[] {false, true}) {
        SAXParserFactory factory = SAXParserFactory.newInstance();
        factory.setNamespaceAware(aware);
        log.setLength(0);
        show(() -> {
          factory.newSAXParser().parse(new ByteArrayInputStream(document.getBytes("UTF-8")), handler);
          return log;
        });
      }
    }
    for (String document :
        new String[] {"x", "<a>", "<a></b>", "<a/><b/>", "<a/>x", "<a b></a>", "<a b=1/>", "<a b='<'/>", "<a>&x;</a>",
            "<a>a & b</a>", "<a>&b </a>", "<a>\n1 < 2</a>", "</a>", "<a b='1'c='2'/>", " <?xml version='1.0'?><a/>",
            "<a>&#0;</a>", "<a>\u0001</a>", "<a><!-- -- --></a>", "<a></ab>", "<a b='1", "<?xml version='1.0'?>"}) {
      XMLReader reader = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
      reader.setErrorHandler(handler);
      show(() -> {
        reader.parse(new InputSource(new StringReader(document)));
        return "well formed";
      });
    }
  }
}

/* expected output
(||a |z|z=1 |b|b=x<A y?go:far't''&''u''<v>'(||b)'é中')
(|a|a |z|z=1 |b|b=x<A y?go:far't''&''u''<v>'(|b|b)'é中')
(||a |xmlns|xmlns=urn:a |xmlns:p|xmlns:p=urn:p(||p:b |p:c|p:c=1 |d|d=2))
++p(urn:a|a|a(urn:p|b|p:b urn:p|c|p:c=1 |d|d=2))
(||a'~  one~  two''~~ three~'(||b)'x~y''~z')
(|a|a'~  one~  two''~~ three~'(|b|b)'x~y''~z')
(||p:a)
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 7; The prefix "p" for element "p:a" is not bound.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 1; Content is not allowed in prolog.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 4; XML document structures must start and end within the same entity.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 6; The element type "a" must be terminated by the matching end-tag "</a>".
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 6; The markup in the document following the root element must be well-formed.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 5; Content is not allowed in trailing section.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 5; Attribute name "b" associated with an element type "a" must be followed by the ' = ' character.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 6; Open quote is expected for attribute "b" associated with an  element type  "a".
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 7; The value of attribute "b" associated with an element type "a" must not contain the '<' character.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 7; The entity "x" was referenced, but not declared.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 7; The entity name must immediately follow the '&' in the entity reference.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 6; The reference to entity "b" must end with the ';' delimiter.
org.xml.sax.SAXParseException; lineNumber: 2; columnNumber: 4; The content of elements must consist of well-formed character data or markup.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 2; The markup in the document preceding the root element must be well-formed.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 9; Element type "a" must be followed by either attribute specifications, ">" or "/>".
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 7; The processing instruction target matching "[xX][mM][lL]" is not allowed.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 8; Character reference "&#0" is an invalid XML character.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 4; An invalid XML character (Unicode: 0x1) was found in the element content of the document.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 11; The string "--" is not permitted within comments.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 7; The end-tag for element type "a" must end with a '>' delimiter.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 8; XML document structures must start and end within the same entity.
org.xml.sax.SAXParseException; lineNumber: 1; columnNumber: 22; Premature end of file.
*/
