import static support.Draws.*;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.util.*;

/** Charsets, Base64, hexadecimal and digests, on seeded text and bytes. */
public class Encodings {
  static String text() { return pick(6, "a", "~", "é", "€", "中", "文", "я", "😀", "\ud83d", "\ufeff", "丂"); }
  static String base64() { return pick(7, "A", "z9", "QUJD", "+", "/", "-", "=", "==", "\n"); }

  static byte[] bytes() {
    byte[] bytes = new byte[random.nextInt(random.nextInt(9) == 0 ? 200 : 6)];
    random.nextBytes(bytes);
    return noted(bytes);
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 300;
    check("encode UTF-8", () -> text().getBytes("UTF-8"));
    check("decode UTF-8", () -> new String(bytes(), "UTF-8").chars().toArray());
    check("encode GBK", () -> text().getBytes("GBK"));
    check("decode GBK", () -> new String(bytes(), "GBK").chars().toArray());
    check("encode GB2312", () -> text().getBytes("GB2312"));
    check("decode GB2312", () -> new String(bytes(), "GB2312").chars().toArray());
    check("encode GB18030", () -> text().getBytes("GB18030"));
    check("decode GB18030", () -> new String(bytes(), "GB18030").chars().toArray());
    check("encode ISO-8859-1", () -> text().getBytes("ISO-8859-1"));
    check("decode ISO-8859-1", () -> new String(bytes(), "ISO-8859-1").chars().toArray());
    check("encode US-ASCII", () -> text().getBytes("US-ASCII"));
    check("decode US-ASCII", () -> new String(bytes(), "US-ASCII").chars().toArray());
    check("encode UTF-16", () -> text().getBytes("UTF-16"));
    check("decode UTF-16", () -> new String(bytes(), "UTF-16").chars().toArray());
    check("encode UTF-16LE", () -> text().getBytes("UTF-16LE"));
    check("decode UTF-16LE", () -> new String(bytes(), "UTF-16LE").chars().toArray());
    check("encode windows-1252", () -> text().getBytes("windows-1252"));
    check("decode windows-1252", () -> new String(bytes(), "windows-1252").chars().toArray());
    check("encode cp1251", () -> text().getBytes("cp1251"));
    check("decode cp1251", () -> new String(bytes(), "cp1251").chars().toArray());
    check("UTF-8 read as GBK", () -> new String(text().getBytes(), "gbk"));
    check("strict", () -> Charset.forName("UTF-8").newDecoder().decode(ByteBuffer.wrap(bytes())).toString());
    check("Base64 encode", () -> Base64.getEncoder().encodeToString(bytes()));
    check("Base64 decode", () -> Base64.getDecoder().decode(base64()));
    check("Base64Url encode", () -> Base64.getUrlEncoder().encodeToString(bytes()));
    check("Base64Url decode", () -> Base64.getUrlDecoder().decode(base64()));
    check("Base64Mime encode", () -> Base64.getMimeEncoder().encodeToString(bytes()));
    check("Base64Mime decode", () -> Base64.getMimeDecoder().decode(base64()));
    check("MD5", () -> HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(bytes())));
    check("SHA-1", () -> HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(bytes())));
    check("SHA-224", () -> HexFormat.of().formatHex(MessageDigest.getInstance("SHA-224").digest(bytes())));
    check("SHA-256", () -> HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes())));
    check("SHA-384", () -> HexFormat.of().formatHex(MessageDigest.getInstance("SHA-384").digest(bytes())));
    check("sha-512", () -> HexFormat.of().formatHex(MessageDigest.getInstance("sha-512").digest(bytes())));
    check("none", () -> HexFormat.of().formatHex(MessageDigest.getInstance("none").digest(bytes())));
    check("hex", () -> HexFormat.ofDelimiter(":").withPrefix("#").withUpperCase().formatHex(bytes()));
    check("parse hex", () -> HexFormat.of().parseHex(pick(3, "0", "aF", "12", "g")));
    check("parse delimited hex", () -> HexFormat.ofDelimiter(":").parseHex(pick(3, "0f:", "aF", "12-")));
  }
}

/* expected output
encode UTF-8 -1554713952
decode UTF-8 1923715520
encode GBK -764635439
decode GBK -2061829777
encode GB2312 159849535
decode GB2312 -919036168
encode GB18030 -557678850
decode GB18030 -1843363360
encode ISO-8859-1 -185765230
decode ISO-8859-1 -2012248996
encode US-ASCII 33944988
decode US-ASCII -1645005170
encode UTF-16 -439376250
decode UTF-16 1185581078
encode UTF-16LE -1822118479
decode UTF-16LE 442417768
encode windows-1252 1921225059
decode windows-1252 -751700946
encode cp1251 -997885165
decode cp1251 194943542
UTF-8 read as GBK -1734883061
strict 474160790
Base64 encode 1206736203
Base64 decode 1319918314
Base64Url encode -679855095
Base64Url decode 853045130
Base64Mime encode 872738194
Base64Mime decode -1799510312
MD5 1571715263
SHA-1 -551946051
SHA-224 843853985
SHA-256 -245359801
SHA-384 456569841
sha-512 -814875504
none -1081917120
hex -544293477
parse hex 728396721
parse delimited hex 1746524229
*/
