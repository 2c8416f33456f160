import static support.Draws.*;

import java.text.Normalizer;
import java.util.*;

/** Unicode's normalization forms, on seeded text. */
public class Normalization {
  static final int[] BLOCKS = {0x41, 0x61, 0xC0, 0x300, 0x300, 0x320, 0x390, 0x930, 0xCC0, 0xF70, 0x1100, 0x1160,
      0x11A0, 0x1E00, 0x1EA0, 0x1F80, 0x2120, 0x3090, 0xAC00, 0xFB00, 0xFF20, 0x1D160, 0x2F800};

  static String text() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 8; i++) text.appendCodePoint(noted(BLOCKS[random.nextInt(BLOCKS.length)] + random.nextInt(32)));
    return text.toString();
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 3000;
    check("NFD", () -> Normalizer.normalize(text(), Normalizer.Form.NFD).codePoints().toArray());
    check("NFC", () -> Normalizer.normalize(text(), Normalizer.Form.NFC).codePoints().toArray());
    check("NFKD", () -> Normalizer.normalize(text(), Normalizer.Form.NFKD).codePoints().toArray());
    check("NFKC", () -> Normalizer.normalize(text(), Normalizer.Form.NFKC).codePoints().toArray());
    check("accents",
        ()
            -> Normalizer.normalize(pick(5, "é", "ç", "ậ", "中", "a"), Normalizer.Form.NFD)
                .replaceAll("\\p{InCombiningDiacriticalMarks}+", ""));
  }
}

/* expected output
NFD 1308402386
NFC 69638821
NFKD -1251800464
NFKC 451568263
accents 1554439746
*/
