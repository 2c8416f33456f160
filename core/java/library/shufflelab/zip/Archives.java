package shufflelab.zip;

import java.io.EOFException;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import shufflelab.io.Workspace;

/** Unpacks archives into a folder. An entry that leads out of it is refused. */
public final class Archives {
  private static final int TAR_BLOCK = 512;
  private static final String PAX_PATH = " path=";

  private Archives() {}

  /** Like Hadoop, it makes only the folders that hold a file. */
  public static void unzip(InputStream in, File folder) throws IOException {
    ZipInputStream zip = new ZipInputStream(in);
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
      if (!entry.isDirectory()) write(place(folder, entry.getName()), zip.readAllBytes());
    }
  }

  public static void untar(InputStream in, File folder) throws IOException {
    String longName = null; // An entry of its own gives the name of the next.
    for (byte[] header; (header = in.readNBytes(TAR_BLOCK)).length == TAR_BLOCK && header[0] != 0; ) {
      byte[] content = tarContent(in, header);
      String name = longName != null ? longName : tarName(header);
      switch (header[156]) {
        case 'L' -> longName = field(content, 0, content.length);
        case 'x' -> longName = paxPath(field(content, 0, content.length));
        case 'g' -> {}
        case '5' -> place(folder, name).mkdirs();
        case '0', 0 -> write(place(folder, name), content);
        default -> throw new IOException("ShuffleLab unpacks only files and folders, and " + name + " is neither");
      }
      if (header[156] != 'L' && header[156] != 'x') longName = null;
    }
  }

  private static byte[] tarContent(InputStream in, byte[] header) throws IOException {
    String octalSize = field(header, 124, 12).trim();
    if (!octalSize.matches("0*[0-7]{1,10}")) throw new IOException("This is no tar archive, or an entry is over 1 GB");
    int size = Integer.parseInt(octalSize, 8);
    byte[] content = in.readNBytes(size);
    if (content.length < size) throw new EOFException("The tar archive ends inside " + tarName(header));
    in.readNBytes(-size & TAR_BLOCK - 1);
    return content;
  }

  private static String tarName(byte[] header) {
    String prefix = field(header, 257, 6).equals("ustar") ? field(header, 345, 155) : "";
    return (prefix.isEmpty() ? "" : prefix + "/") + field(header, 0, 100);
  }

  private static String paxPath(String records) {
    int start = records.indexOf(PAX_PATH);
    return start < 0 ? null : records.substring(start + PAX_PATH.length()).split("\n")[0];
  }

  private static String field(byte[] bytes, int start, int width) {
    int length = 0;
    while (length < width && bytes[start + length] != 0) length++;
    return new String(bytes, start, length, StandardCharsets.UTF_8);
  }

  private static File place(File folder, String name) throws IOException {
    String root = Workspace.absolute(folder.getPath());
    String path = Workspace.absolute(root + "/" + name);
    if (!(path + "/").startsWith(root + "/")) {
      throw new IOException("expanding " + name + " would create file outside of " + folder);
    }
    return new File(path);
  }

  private static void write(File file, byte[] content) throws IOException {
    file.getParentFile().mkdirs();
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(content);
    }
  }
}
