package javax.xml.parsers;

import shufflelab.xml.SaxReader;

/** The settings that the two kinds of parser share. */
abstract class ParserFactory {
  private boolean knowsNamespaces;

  public boolean isNamespaceAware() { return knowsNamespaces; }
  public void setNamespaceAware(boolean value) { knowsNamespaces = value; }
  public boolean isValidating() { return false; }
  public void setValidating(boolean value) { SaxReader.checkFeature("http://xml.org/sax/features/validation", value); }

  public void setXIncludeAware(boolean value) {
    if (value) throw new UnsupportedOperationException("ShuffleLab's XML has no XInclude");
  }
}
