package javax.xml.parsers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import org.w3c.dom.Document;
import org.xml.sax.ErrorHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import shufflelab.xml.DocumentNode;
import shufflelab.xml.SaxReader;
import shufflelab.xml.TreeBuilder;

/** Reads documents into trees of nodes. */
public class DocumentBuilder {
  private final boolean knowsNamespaces;
  private final boolean ignoresComments;
  private final boolean coalesces;
  private final XMLReader reader;

  DocumentBuilder(boolean knowsNamespaces, boolean ignoresComments, boolean coalesces) {
    this.knowsNamespaces = knowsNamespaces;
    this.ignoresComments = ignoresComments;
    this.coalesces = coalesces;
    reader = new SaxReader(knowsNamespaces);
  }

  public Document newDocument() { return new DocumentNode(); }
  public boolean isNamespaceAware() { return knowsNamespaces; }
  public void setErrorHandler(ErrorHandler handler) { reader.setErrorHandler(handler); }
  public void reset() { setErrorHandler(null); }
  public Document parse(InputStream in) throws SAXException, IOException { return parse(new InputSource(in)); }
  public Document parse(String systemId) throws SAXException, IOException { return parse(new InputSource(systemId)); }
  public Document parse(File file) throws SAXException, IOException { return parse(file.getPath()); }

  public Document parse(InputSource source) throws SAXException, IOException {
    TreeBuilder builder = new TreeBuilder(knowsNamespaces, ignoresComments, coalesces);
    reader.setContentHandler(builder);
    reader.parse(source);
    return builder.document();
  }
}
