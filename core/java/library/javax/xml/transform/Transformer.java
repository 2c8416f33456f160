package javax.xml.transform;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import shufflelab.xml.XmlText;
import shufflelab.xml.XmlWriter;

/** Writes a tree of nodes as text. */
public class Transformer {
  private static final Set<String> OPTIONS = Set.of(OutputKeys.METHOD, OutputKeys.ENCODING,
      OutputKeys.OMIT_XML_DECLARATION, OutputKeys.STANDALONE, OutputKeys.INDENT, XmlWriter.INDENT_AMOUNT);

  private final Map<String, String> options = new HashMap<>();

  Transformer() {}

  public void reset() { options.clear(); }

  public void setOutputProperty(String name, String value) {
    if (!OPTIONS.contains(name)) {
      throw new UnsupportedOperationException("ShuffleLab's Transformer has no output property " + name);
    }
    options.put(name, value);
  }

  public void transform(Source source, Result result) throws TransformerException {
    XmlWriter writer = new XmlWriter(((DOMSource) source).getNode(), options);
    StreamResult target = (StreamResult) result;
    try {
      if (target.getWriter() != null) {
        target.getWriter().append(writer.text()).flush();
      } else if (target.getOutputStream() != null) {
        target.getOutputStream().write(writer.bytes());
        target.getOutputStream().flush();
      } else {
        try (OutputStream file = new FileOutputStream(XmlText.fileOf(target.getSystemId()))) {
          file.write(writer.bytes());
        }
      }
    } catch (IOException e) {
      throw new TransformerException(e);
    }
  }
}
