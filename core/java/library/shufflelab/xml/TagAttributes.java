package shufflelab.xml;

import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import org.xml.sax.Attributes;

/** The attributes of one start tag, in the order written. */
final class TagAttributes implements Attributes {
  final List<String> names = new ArrayList<>();
  final List<String> values = new ArrayList<>();
  /** Empty when namespaces are ignored. */
  final List<String> uris = new ArrayList<>();

  /** Drops the attributes that declare namespaces. */
  TagAttributes withoutDeclarations() {
    for (int index; (index = uris.indexOf(XMLConstants.XMLNS_ATTRIBUTE_NS_URI)) >= 0; ) {
      names.remove(index);
      values.remove(index);
      uris.remove(index);
    }
    return this;
  }

  public int getLength() { return names.size(); }
  public String getQName(int index) { return TreeNode.at(names, index); }
  public String getValue(int index) { return TreeNode.at(values, index); }
  public String getType(int index) { return getQName(index) == null ? null : "CDATA"; }
  public String getURI(int index) { return getQName(index) == null ? null : uris.isEmpty() ? "" : uris.get(index); }
  public int getIndex(String name) { return names.indexOf(name); }
  public String getValue(String name) { return getValue(getIndex(name)); }
  public String getValue(String uri, String localName) { return getValue(getIndex(uri, localName)); }

  public String getLocalName(int index) {
    String name = getQName(index);
    return name == null || uris.isEmpty() ? name : name.substring(name.indexOf(':') + 1);
  }

  public int getIndex(String uri, String localName) {
    for (int i = 0; i < uris.size(); i++) {
      if ((uri == null || uris.get(i).equals(uri)) && getLocalName(i).equals(localName)) return i;
    }
    return -1;
  }
}
