package shufflelab.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;

/** Opens a URL that names a file of the workspace, and refuses any other. */
public final class UrlSource extends URLConnection {
  private final boolean isFile;

  public UrlSource(URL url, boolean isFile) {
    super(url);
    this.isFile = isFile;
  }

  public void connect() throws IOException {
    if (!isFile) throw new ConnectException("Cannot open " + url + ": a program in ShuffleLab has no network");
    connected = true;
  }

  public InputStream getInputStream() throws IOException {
    connect();
    return new BufferedInputStream(new WorkspaceInput(URLDecoder.decode(url.getPath().replace("+", "%2B"))));
  }
}
