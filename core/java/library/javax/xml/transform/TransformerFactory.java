package javax.xml.transform;

import shufflelab.xml.SaxReader;

/** Makes Transformers, though none with a stylesheet. */
public class TransformerFactory {
  private TransformerFactory() {}

  public static TransformerFactory newInstance() { return new TransformerFactory(); }

  public Transformer newTransformer() throws TransformerConfigurationException { return new Transformer(); }
  public void setFeature(String name, boolean value) throws TransformerConfigurationException {
    SaxReader.checkFeature(name, value);
  }
}
