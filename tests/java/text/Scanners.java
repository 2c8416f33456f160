import static support.Draws.*;

import java.io.*;
import java.util.*;

/** Seeded sequences of Scanner operations. */
public class Scanners {
  static String text() {
    return pick(
        12, " ", " ", " ", "\n", "\r\n", ",", "1", "23", "-", "456", ".5", "a", "true", "e", "NaN", "99999999999");
  }

  static Object step(Scanner scanner, int operation) {
    return switch (operation) {
      case 0 -> scanner.hasNext();
      case 1 -> scanner.next();
      case 2 -> scanner.hasNextLine();
      case 3 -> scanner.nextLine();
      case 4 -> scanner.hasNextInt();
      case 5 -> scanner.nextInt();
      case 6 -> scanner.hasNextDouble();
      case 7 -> scanner.nextDouble();
      case 8 -> scanner.nextLong(16);
      case 9 -> scanner.nextBoolean();
      case 10 -> scanner.next("\\d+");
      case 11 -> scanner.findInLine("\\d+");
      case 12 -> scanner.skip("\\s*") != null;
      default -> scanner.nextBigDecimal();
    };
  }

  static List<Object> steps(Scanner scanner) {
    List<Object> results = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      try {
        results.add(step(scanner, noted(random.nextInt(14))));
      } catch (NoSuchElementException e) {
        results.add(e);
      }
    }
    return results;
  }

  public static void main(String[] args) throws Exception {
    callsPerCheck = 500;
    check("string", () -> steps(new Scanner(text())));
    check("stream", () -> steps(new Scanner(new ByteArrayInputStream(text().getBytes()))));
    check("commas", () -> steps(new Scanner(text()).useDelimiter(",")));
    check("characters", () -> new Scanner(text()).useDelimiter("").tokens().toList());
    check("whole", () -> new Scanner(text()).useDelimiter("\\A").tokens().toList());
    check("findAll", () -> new Scanner(text()).findAll("\\d+").map(match -> match.group()).toList());
  }
}

/* expected output
string -412542627
stream 668849591
commas -1321418104
characters 1388755150
whole 1853838636
findAll -1911993506
*/
