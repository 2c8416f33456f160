import java.io.*;
import javax.xml.stream.*;

public class StreamEvents {
  static XMLStreamReader open(String document) throws Exception {
    return XMLInputFactory.newInstance().createXMLStreamReader(new ByteArrayInputStream(document.getBytes("UTF-8")));
  }

  public static void main(String[] args) throws Exception {
    String document = "<?xml version='1.0'?>\n<a xmlns:p='urn:p' z='1' p:y='2'>\n <b>x&amp;y\nz\n\n中</b><![CDATA[c]]>"
        + "<!--d--><p:e/></a>\n";
    for (XMLStreamReader reader = open(document); reader.hasNext();) {
      System.out.print(reader.next() + " " + reader.isWhiteSpace());
      if (reader.hasName()) System.out.print(" " + reader.getLocalName() + " " + reader.getNamespaceURI());
      if (reader.hasText()) System.out.print(" " + reader.getText().replace('\n', '~'));
      if (reader.isStartElement()) {
        System.out.print(" " + reader.getAttributeCount() + reader.getAttributeValue(null, "z"));
        System.out.print(" " + reader.getAttributeValue(null, "y") + reader.getAttributeValue("urn:p", "y"));
      }
      System.out.println(".");
    }
    XMLStreamReader reader = open(document);
    System.out.println(reader.nextTag() + " " + reader.nextTag() + " " + reader.getElementText());
    try {
      for (reader = open("<a><b/>text</c>"); reader.hasNext();) System.out.println(reader.next());
    } catch (XMLStreamException e) {
      System.out.println("not well formed");
    }
  }
}

/* expected output
1 false a  21 22.
4 true ~ .
1 false b  0null nullnull.
4 false x&y~z~~中.
2 false b .
12 false c.
5 false d.
1 false e urn:p 0null nullnull.
2 false e urn:p.
2 false a .
8 false.
1 1 x&y
z

中
1
1
2
4
not well formed
*/
