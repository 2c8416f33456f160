package org.apache.hadoop.io.compress;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import shufflelab.zip.LittleEndian;

public class GzipCodec extends DefaultCodec {
  public String getDefaultExtension() {
    return ".gz";
  }

  OutputStream compressing(OutputStream file) throws IOException {
    // Hadoop's header differs from the JDK's in its last byte.
    file.write(new byte[] {0x1f, (byte) 0x8b, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, 0});
    Deflater deflater = new Deflater(level(), true);
    return new CheckedOutputStream(new DeflaterOutputStream(file, deflater, BUFFER_SIZE), new CRC32()) {
      public void close() throws IOException {
        DeflaterOutputStream body = (DeflaterOutputStream) out;
        body.finish();
        LittleEndian.write(file, 4, getChecksum().getValue(), deflater.getBytesRead());
        body.close();
      }
    };
  }

  InputStream decompressing(InputStream in) throws IOException {
    try {
      return new GZIPInputStream(in, BUFFER_SIZE);
    } catch (ZipException e) {
      throw new IOException("not a gzip file");
    }
  }
}
