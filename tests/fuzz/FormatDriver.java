import java.io.FileInputStream;
import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;

/** The input's lines are a format, for each class that has them, and a text to parse. */
public class FormatDriver {
  private static final Object[] VALUES = {
    -1234567, Long.MIN_VALUE, 0.000123456, -1e300, Double.NaN, 1.5f, 'c', "wide \u4e2d", null, true,
    new BigDecimal("-12345.6789"), BigInteger.TEN.pow(30), new Date(1_000_000_000_000L)
  };

  private interface Use {
    Object run() throws ParseException;
  }

  public static void main(String[] args) throws Exception {
    String[] lines = (new String(new FileInputStream("input").readAllBytes(), "UTF-8") + "\n").split("\n", -1);
    String format = lines[0];
    for (Object value : VALUES) {
      attempt(() -> String.format(format, value, value));
      if (value instanceof Number) attempt(() -> new DecimalFormat(format).format(value));
    }
    attempt(() -> MessageFormat.format(format, VALUES));
    attempt(() -> new DecimalFormat(format).parse(lines[1]));
    attempt(() -> new SimpleDateFormat(format).format(new Date(0)));
    attempt(() -> new SimpleDateFormat(format).parse(lines[1]));
    attempt(() -> DateTimeFormatter.ofPattern(format).format(LocalDateTime.of(2001, 2, 3, 4, 5)));
    attempt(() -> DateTimeFormatter.ofPattern(format).parse(lines[1]));
    attempt(() -> Double.parseDouble(lines[1]) + Long.parseLong(lines[1]));
  }

  private static void attempt(Use use) {
    try {
      use.run();
    } catch (IllegalArgumentException | ParseException | DateTimeException | UnsupportedOperationException
        | OutOfMemoryError refusal) {
      refusal.getMessage();
    }
  }
}
