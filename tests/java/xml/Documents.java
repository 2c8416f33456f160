import static support.Outcomes.*;

import java.io.*;
import javax.xml.parsers.*;
import javax.xml.transform.*;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.*;
import org.xml.sax.InputSource;

public class Documents {
  public static void main(String[] args) throws Exception {
    DocumentBuilder builder = DocumentBuilderFactory.newInstance().newDocumentBuilder();
    Document read = builder.parse(new InputSource(new StringReader(
        "<!--top--><posts z='1' a='2'>\n  <row Id='1'>a&amp;b<![CDATA[<c>]]></row><!--note-->\n  <row Id='2'><row/></row>\n</posts>")));
    Element root = read.getDocumentElement();
    NodeList rows = read.getElementsByTagName("row");
    show(()
             -> rows.getLength() + " " + rows.item(0).getTextContent() + " " + rows.item(9) + " "
            + root.getAttributes().item(0) + " " + root.getAttribute("none"));
    for (Node node = root.getFirstChild(); node != null; node = node.getNextSibling())
      System.out.println(node.getNodeType() + " " + node);
    Document made = builder.newDocument();
    Element post = made.createElement("post");
    made.appendChild(post);
    post.setAttribute("title", "<\"é\"\n& '中😀'>");
    post.setAttribute("id", "7");
    post.appendChild(made.createElement("text")).setTextContent("1 < 2 \"中😀\"\r\n");
    post.insertBefore(made.importNode(rows.item(1), true), post.getFirstChild());
    post.appendChild(made.createElement("mixed"))
        .appendChild(made.createTextNode("a"))
        .getParentNode()
        .appendChild(made.createElement("b"));
    post.appendChild(made.createElement("raw")).appendChild(made.createCDATASection("x"));
    show(() -> post.appendChild(root));
    show(() -> made.appendChild(made.createElement("second")));
    show(() -> made.createElement("1 a"));
    show(() -> post.removeChild(post));
    root.removeChild(rows.item(1));
    show(() -> rows.getLength());
    for (Node node : new Node[] {made, read, post}) {
      for (String option : new String[] {"method=xml", "indent=yes", "omit-xml-declaration=yes", "encoding=US-ASCII"}) {
        Transformer transformer = TransformerFactory.newInstance().newTransformer();
        transformer.setOutputProperty(option.split("=")[0], option.split("=")[1]);
        StringWriter out = new StringWriter();
        transformer.transform(new DOMSource(node), new StreamResult(out));
        show(() -> out + "$");
      }
    }
  }
}

/* expected output
3 a&b<c> null a="2" 
3 [#text: 
  ]
1 [row: null]
8 [#comment: note]
3 [#text: 
  ]
1 [row: null]
3 [#text: 
]
org.w3c.dom.DOMException: WRONG_DOCUMENT_ERR: A node is used in a different document than the one that created it.
org.w3c.dom.DOMException: HIERARCHY_REQUEST_ERR: An attempt was made to insert a node where it is not permitted.
org.w3c.dom.DOMException: INVALID_CHARACTER_ERR: An invalid or illegal XML character is specified.
org.w3c.dom.DOMException: NOT_FOUND_ERR: An attempt is made to reference a node in a context where it does not exist.
1
<?xml version="1.0" encoding="UTF-8" standalone="no"?><post id="7" title="&lt;&quot;é&quot;&#10;&amp; '中&#128512;'&gt;"><row Id="2"><row/></row><text>1 &lt; 2 "中&#128512;"&#13;
</text><mixed>a<b/></mixed><raw><![CDATA[x]]></raw></post>$
<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<post id="7" title="&lt;&quot;é&quot;&#10;&amp; '中&#128512;'&gt;">
    <row Id="2">
        <row/>
    </row>
    <text>1 &lt; 2 "中&#128512;"&#13;
</text>
    <mixed>
        a
        <b/>
    </mixed>
    <raw><![CDATA[x]]></raw>
</post>
$
<post id="7" title="&lt;&quot;é&quot;&#10;&amp; '中&#128512;'&gt;"><row Id="2"><row/></row><text>1 &lt; 2 "中&#128512;"&#13;
</text><mixed>a<b/></mixed><raw><![CDATA[x]]></raw></post>$
<?xml version="1.0" encoding="US-ASCII" standalone="no"?><post id="7" title="&lt;&quot;&#233;&quot;&#10;&amp; '&#20013;&#128512;'&gt;"><row Id="2"><row/></row><text>1 &lt; 2 "&#20013;&#128512;"&#13;
</text><mixed>a<b/></mixed><raw><![CDATA[x]]></raw></post>$
<?xml version="1.0" encoding="UTF-8" standalone="no"?><!--top--><posts a="2" z="1">
  <row Id="1">a&amp;b<![CDATA[<c>]]></row><!--note-->
  
</posts>$
<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!--top--><posts a="2" z="1">
      
    <row Id="1">a&amp;b<![CDATA[<c>]]></row>
    <!--note-->
      

</posts>
$
<!--top--><posts a="2" z="1">
  <row Id="1">a&amp;b<![CDATA[<c>]]></row><!--note-->
  
</posts>$
<?xml version="1.0" encoding="US-ASCII" standalone="no"?><!--top--><posts a="2" z="1">
  <row Id="1">a&amp;b<![CDATA[<c>]]></row><!--note-->
  
</posts>$
<?xml version="1.0" encoding="UTF-8"?><post id="7" title="&lt;&quot;é&quot;&#10;&amp; '中&#128512;'&gt;"><row Id="2"><row/></row><text>1 &lt; 2 "中&#128512;"&#13;
</text><mixed>a<b/></mixed><raw><![CDATA[x]]></raw></post>$
<?xml version="1.0" encoding="UTF-8"?><post id="7" title="&lt;&quot;é&quot;&#10;&amp; '中&#128512;'&gt;">
    <row Id="2">
        <row/>
    </row>
    <text>1 &lt; 2 "中&#128512;"&#13;
</text>
    <mixed>
        a
        <b/>
    </mixed>
    <raw><![CDATA[x]]></raw>
</post>
$
<post id="7" title="&lt;&quot;é&quot;&#10;&amp; '中&#128512;'&gt;"><row Id="2"><row/></row><text>1 &lt; 2 "中&#128512;"&#13;
</text><mixed>a<b/></mixed><raw><![CDATA[x]]></raw></post>$
<?xml version="1.0" encoding="US-ASCII"?><post id="7" title="&lt;&quot;&#233;&quot;&#10;&amp; '&#20013;&#128512;'&gt;"><row Id="2"><row/></row><text>1 &lt; 2 "&#20013;&#128512;"&#13;
</text><mixed>a<b/></mixed><raw><![CDATA[x]]></raw></post>$
*/
