package java.net;

import java.io.IOException;
import java.io.InputStream;

/** The content of a URL. */
public abstract class URLConnection {
  protected URL url;
  protected boolean connected;

  protected URLConnection(URL url) {
    this.url = url;
  }

  public abstract void connect() throws IOException;

  public URL getURL() {
    return url;
  }

  public InputStream getInputStream() throws IOException {
    throw new IOException("protocol doesn't support input");
  }

  // Nothing is ever contacted, so the settings of a request have no effect.
  public void setConnectTimeout(int timeout) {}

  public void setReadTimeout(int timeout) {}

  public void setUseCaches(boolean useCaches) {}

  public void setRequestProperty(String key, String value) {}
}
