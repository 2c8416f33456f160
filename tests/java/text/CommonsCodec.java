import static support.Draws.*;

import java.io.ByteArrayInputStream;
import org.apache.commons.codec.DecoderException;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.binary.Hex;
import org.apache.commons.codec.digest.DigestUtils;

/** Seeded calls of commons-codec. */
public class CommonsCodec {
  static byte[] bytes() {
    byte[] bytes = new byte[random.nextInt(random.nextBoolean() ? 5 : 130)];
    random.nextBytes(bytes);
    return noted(random.nextInt(20) == 0 ? null : bytes);
  }

  static String text() { return pick(9, "a", "Zg", "9", "F", "+", "/", "-", "_", "=", " ", "\n", "é", "0c"); }

  public static void main(String[] args) {
    callsPerCheck = 100;
    comparesMessages = false;
    check("encodeHex", () -> new Object[] {Hex.encodeHex(bytes()), Hex.encodeHex(bytes(), false)});
    check("encodeHexString", () -> Hex.encodeHexString(bytes()) + Hex.encodeHexString(bytes(), false));
    check("decodeHex", () -> {
      try {
        return Hex.decodeHex(pick(4, "0c", "Ff", "a", "x", "19").toCharArray());
      } catch (DecoderException e) {
        return "refused"; // The reference has this class under another name.
      }
    });
    check("encodeBase64", () -> new byte[][] {Base64.encodeBase64(bytes()), new Base64().encode(bytes())});
    check("encodeBase64Chunked", () -> Base64.encodeBase64Chunked(bytes()));
    check("encodeBase64URLSafe", () -> Base64.encodeBase64URLSafe(bytes()));
    check("encodeToString", () -> new Base64().encodeToString(bytes()) + new Base64().encodeAsString(bytes()));
    check("decodeBase64", () -> new byte[][] {Base64.decodeBase64(text()), new Base64().decode(text())});
    check("decode bytes", () -> new Base64().decode(bytes()));
    check("md5", () -> DigestUtils.md5Hex(text()) + DigestUtils.md5Hex(new ByteArrayInputStream(bytes())));
    check("sha1", () -> DigestUtils.sha1Hex(text()) + DigestUtils.sha1Hex(bytes()));
    check("sha256", () -> DigestUtils.sha256Hex(text()) + DigestUtils.sha256Hex(bytes()));
    check("sha512", () -> DigestUtils.sha512Hex(text()) + DigestUtils.sha512Hex(bytes()));
    check("getDigest", () -> DigestUtils.getDigest(one("SHA-384", "none")).digest(text().getBytes()));
  }
}

/* expected output
encodeHex -1391403222
encodeHexString -1504368236
decodeHex -1682089468
encodeBase64 1030871695
encodeBase64Chunked 1361106667
encodeBase64URLSafe -1121834344
encodeToString 301148096
decodeBase64 -1573760053
decode bytes 1176003747
md5 2131794480
sha1 2042882034
sha256 -860917289
sha512 627086855
getDigest -192511754
*/
