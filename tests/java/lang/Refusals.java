import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.*;
import java.text.SimpleDateFormat;
import java.time.*;
import java.util.*;
import java.util.concurrent.Callable;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.xml.sax.InputSource;

/** Where Java would answer and ShuffleLab cannot be exact, so this output is not the JDK's. */
public class Refusals {
  static void refused(Callable<Object> action) throws Exception {
    try {
      System.out.println("answered " + action.call());
    } catch (UnsupportedOperationException e) {
      System.out.println(e.getMessage());
    }
  }

  public static void main(String[] args) throws Exception {
    refused(() -> TimeZone.getTimeZone("Australia/Sydney"));
    refused(() -> LocalDate.of(1940, 7, 1).atStartOfDay(ZoneId.of("Asia/Shanghai")));
    refused(() -> new SimpleDateFormat("z").parse("AEST"));
    refused(() -> new SimpleDateFormat("yyyy", Locale.FRANCE).format(0L));
    refused(() -> new SimpleDateFormat("MMM", Locale.FRANCE).format(0L));
    InputSource entity = new InputSource(new StringReader("<!DOCTYPE a [<!ENTITY e SYSTEM 'e.txt'>]><a>&e;</a>"));
    refused(() -> DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(entity));
    refused(() -> Files.newOutputStream(Path.of("a"), StandardOpenOption.CREATE, StandardOpenOption.DELETE_ON_CLOSE));
    refused(() -> new SnappyCodec().createInputStream(InputStream.nullInputStream()).read());
  }
}

/* expected output
ShuffleLab does not know the time zone Australia/Sydney; an offset such as GMT+08:00 always works
ShuffleLab does not know the time zone Asia/Shanghai before 1950
ShuffleLab does not know the time zone AEST; an offset such as GMT+08:00 always works
answered 1970
ShuffleLab does not know the dates of the locale fr_FR
ShuffleLab does not read XML that has a DOCTYPE
ShuffleLab does not have the option DELETE_ON_CLOSE
ShuffleLab cannot read or write the format of org.apache.hadoop.io.compress.SnappyCodec
*/
