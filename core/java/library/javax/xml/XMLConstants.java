package javax.xml;

/** Names that XML's APIs share. */
public final class XMLConstants {
  public static final String XML_NS_URI = "http://www.w3.org/XML/1998/namespace";
  public static final String XMLNS_ATTRIBUTE_NS_URI = "http://www.w3.org/2000/xmlns/";
  public static final String FEATURE_SECURE_PROCESSING = "http://javax.xml.XMLConstants/feature/secure-processing";

  private XMLConstants() {}
}
