import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.commons.logging.LogFactory;
import org.apache.log4j.Level;
import org.slf4j.LoggerFactory;

public class Logging {
  public static void main(String[] args) throws Exception {
    org.apache.log4j.Logger log4j = org.apache.log4j.Logger.getLogger(Logging.class);
    log4j.info("not on standard output");
    log4j.error(new IOException("x"), null);
    show(() -> log4j.getLevel());
    log4j.setLevel(Level.toLevel("error"));
    show(
        () -> log4j.getName() + " " + log4j.getLevel() + " " + log4j.isInfoEnabled() + log4j.isEnabledFor(Level.FATAL));
    LogFactory.getLog("a.b").warn(1);
    org.slf4j.Logger slf4j = LoggerFactory.getLogger("c");
    slf4j.warn("{} and {}", 1, new int[] {2}, new IOException("y"));
    show(() -> slf4j.getName() + slf4j.isDebugEnabled() + slf4j.isErrorEnabled());
    org.apache.logging.log4j.Logger second = org.apache.logging.log4j.LogManager.getLogger();
    second.error("{}", "z");
    second.error("plain", new IOException("z"));
    show(() -> second.getName());
    java.util.logging.Logger jdk = java.util.logging.Logger.getLogger("d.e");
    jdk.log(java.util.logging.Level.SEVERE, null, new IOException("w"));
    jdk.log(java.util.logging.Level.INFO, "{0}", 5);
    jdk.fine(() -> "never asked: " + 1 / args.length);
    show(() -> jdk.getLevel() + " " + jdk.isLoggable(java.util.logging.Level.parse("CONFIG")));
  }
}

/* expected output
null
Logging ERROR falsetrue
cfalsetrue
Logging
null false
*/
