package javax.xml.transform;

/** The names of a Transformer's output properties. */
public class OutputKeys {
  public static final String METHOD = "method";
  public static final String ENCODING = "encoding";
  public static final String OMIT_XML_DECLARATION = "omit-xml-declaration";
  public static final String STANDALONE = "standalone";
  public static final String INDENT = "indent";

  private OutputKeys() {}
}
