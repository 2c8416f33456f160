package org.apache.hadoop.fs;

import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.net.URLStreamHandlerFactory;
import org.apache.hadoop.conf.Configuration;
import shufflelab.io.UrlSource;

/** Lets java.net.URL open `hdfs:` addresses, which name places in the workspace. */
public class FsUrlStreamHandlerFactory implements URLStreamHandlerFactory {
  public FsUrlStreamHandlerFactory() {}

  public FsUrlStreamHandlerFactory(Configuration conf) {}

  public URLStreamHandler createURLStreamHandler(String protocol) {
    if (!protocol.equals("hdfs")) return null;
    return new URLStreamHandler() {
      protected URLConnection openConnection(URL url) {
        return new UrlSource(url, true);
      }
    };
  }
}
