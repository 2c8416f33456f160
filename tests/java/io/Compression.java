import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import java.util.zip.*;

public class Compression {
  static String digest(byte[] bytes) {
    CRC32 crc = new CRC32();
    Adler32 adler = new Adler32();
    for (int at = 0; at < bytes.length; at += 1000) crc.update(bytes, at, Math.min(1000, bytes.length - at));
    adler.update(bytes);
    return bytes.length + " " + crc.getValue() + " " + adler.getValue();
  }

  static byte[] gzip(byte[] data) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(data);
    }
    return bytes.toByteArray();
  }

  static byte[] gunzip(byte[] data, int bufferSize) throws IOException {
    return new GZIPInputStream(new ByteArrayInputStream(data), bufferSize).readAllBytes();
  }

  public static void main(String[] args) throws Exception {
    Random random = new Random(2);
    StringBuilder text = new StringBuilder();
    while (text.length() < 200000) text.append("word").append(random.nextInt(3000)).append('\n');
    byte[] noise = new byte[70000];
    random.nextBytes(noise);
    for (byte[] data : new byte[][] {{}, {7}, text.toString().getBytes(), noise}) {
      for (int level : new int[] {1, 4, 6, 9}) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes, new Deflater(level))) {
          out.write(data);
        }
        byte[] back = new InflaterInputStream(new ByteArrayInputStream(bytes.toByteArray())).readAllBytes();
        System.out.println(digest(bytes.toByteArray()) + " " + Arrays.equals(data, back));
      }
    }
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    for (int i = 0; i < 60; i++) members.write(gzip(text.substring(0, i * 7).getBytes()));
    for (int size : new int[] {1, 7, 512}) show(() -> digest(gunzip(members.toByteArray(), size)));
    byte[] small = gzip("hello hello".getBytes());
    show(() -> small);
    show(() -> gunzip("plain".getBytes(), 9));
    show(() -> gunzip(Arrays.copyOf(small, 14), 9));
    small[small.length - 5]++;
    show(() -> gunzip(small, 9));
    for (int length = 0; length < 40; length++) {
      Deflater deflater = new Deflater(6, true);
      deflater.setInput(text.substring(0, length * 3).getBytes());
      deflater.finish();
      byte[] packed = new byte[200];
      int count = deflater.deflate(packed);
      Inflater inflater = new Inflater(true);
      inflater.setInput(packed, 0, count + 1);
      System.out.print(
          inflater.inflate(new byte[200]) + (inflater.finished() ? "+" : "-") + inflater.getRemaining() + " ");
    }
    System.out.println();
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(archive)) {
      for (String name : new String[] {"a/", "a/文.txt", "stored"}) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTime(1500000000000L);
        if (name.equals("stored")) {
          entry.setMethod(ZipEntry.STORED);
          entry.setSize(1);
          entry.setCrc(0x8cdc1683L);
        }
        zip.putNextEntry(entry);
        zip.write((name.equals("stored") ? "x" : name.repeat(50)).getBytes());
      }
    }
    show(() -> digest(archive.toByteArray()));
    ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive.toByteArray()));
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
      System.out.println(entry + " " + entry.getSize() + " " + digest(zip.readAllBytes()) + " " + entry.getTime());
    }
  }
}

/* expected output
8 1299389632 65142910 true
8 2565768606 107806939 true
8 3278637884 136249625 true
8 3837217663 164692311 true
9 3326855863 122159348 true
9 1246571485 170918225 true
9 1926130583 203424143 true
9 2637996285 235930061 true
59365 1427017755 4225699582 true
49872 2000436429 1877796451 true
49456 69149112 3415621121 true
48483 422846645 2131748025 true
70031 2501804098 3383239178 true
70031 1385803355 3039830631 true
70031 2724002670 4185006757 true
70031 231776261 1036198627 true
12390 760942897 2980264417
12390 760942897 2980264417
12390 760942897 2980264417
[31, -117, 8, 0, 0, 0, 0, 0, 0, -1, -53, 72, -51, -55, -55, 87, -56, 0, -111, 0, 64, -90, 45, 1, 11, 0, 0, 0]
java.util.zip.ZipException: Not in GZIP format
java.io.EOFException: Unexpected end of ZLIB input stream
java.util.zip.ZipException: Corrupt GZIP trailer
0+1 3+1 6+1 9+1 12+1 15+1 18+1 21+1 24+1 27+1 30+1 33+1 36+1 39+1 42+1 45+1 48+1 51+1 54+1 57+1 60+1 63+1 66+1 69+1 72+1 75+1 78+1 81+1 84+1 87+1 90+1 93+1 96+1 99+1 102+1 105+1 108+1 111+1 114+1 117+1 
340 3260502717 768620505
a/ -1 100 288081066 2447449121 1500000000000
a/文.txt -1 450 3447508404 3976384115 1500000000000
stored 1 1 2363233923 7929977 1500000000000
*/
