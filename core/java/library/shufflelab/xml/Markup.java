package shufflelab.xml;

/** What a handler must hear, beyond SAX's content, to rebuild a document. It also gets the xmlns attributes. */
interface Markup {
  void declaration(String encoding, boolean isStandalone);
  void comment(String data);
  void section(String data);
}
