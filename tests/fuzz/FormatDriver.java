import java.io.FileInputStream;
import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;

/** The input's first character chooses a class, the rest of that line is a format, and the next line a text to parse. */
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
    if (lines[0].isEmpty()) return;
    String format = lines[0].substring(1);
    String text = lines[1];
    switch (lines[0].charAt(0) % 5) {
      case 0 -> {
        for (Object value : VALUES) attempt(() -> String.format(format, value, value));
      }
      case 1 -> attempt(() -> {
        DecimalFormat decimal = new DecimalFormat(format);
        for (Object value : VALUES) {
          if (value instanceof Number) decimal.format(value);
        }
        return decimal.parse(text).doubleValue() + Double.parseDouble(text) + Long.parseLong(text);
      });
      case 2 -> attempt(() -> MessageFormat.format(format, VALUES));
      case 3 -> attempt(() -> {
        SimpleDateFormat date = new SimpleDateFormat(format);
        return date.format(new Date(0)) + date.parse(text);
      });
      default -> attempt(() -> {
        DateTimeFormatter time = DateTimeFormatter.ofPattern(format);
        attempt(() -> time.format(LocalDateTime.of(2001, 2, 3, 4, 5)));
        return time.parse(text);
      });
    }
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
