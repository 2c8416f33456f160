package java.text;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;

/** Fills the places of a pattern such as "{0} has {1,number,integer} lines". */
public class MessageFormat extends Format {
  /** A place, with the text before it. A null format goes by the argument's type. */
  private record Place(String before, int argument, Format format) {}

  private Locale locale;
  private List<Place> places;
  private String ending;

  public MessageFormat(String pattern) { this(pattern, DateFormat.defaultLocale()); }

  public MessageFormat(String pattern, Locale locale) {
    this.locale = locale;
    applyPattern(pattern);
  }

  public static String format(String pattern, Object... arguments) {
    return new MessageFormat(pattern).format(arguments);
  }

  public Locale getLocale() { return locale; }
  public void setLocale(Locale locale) { this.locale = locale; }

  public void applyPattern(String pattern) {
    places = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    boolean isQuoted = false;
    for (int at = 0; at < pattern.length(); at++) {
      char c = pattern.charAt(at);
      if (pattern.startsWith("''", at)) {
        text.append(pattern.charAt(++at));
      } else if (c == '\'') {
        isQuoted = !isQuoted;
      } else if (c == '{' && !isQuoted) {
        int end = closingBrace(pattern, at);
        places.add(place(text.toString(), pattern.substring(at + 1, end).split(",", 3)));
        text.setLength(0);
        at = end;
      } else {
        text.append(c);
      }
    }
    ending = text.toString();
  }

  private static int closingBrace(String pattern, int at) {
    boolean isQuoted = false;
    for (int depth = 0; at < pattern.length(); at++) {
      char c = pattern.charAt(at);
      if (c == '\'') isQuoted = !isQuoted;
      if (!isQuoted && c == '{') depth++;
      if (!isQuoted && c == '}' && --depth == 0) return at;
    }
    throw new IllegalArgumentException("Unmatched braces in the pattern.");
  }

  private Place place(String before, String[] parts) {
    int argument;
    try {
      argument = Integer.parseInt(parts[0]);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("can't parse argument number: " + parts[0], e);
    }
    if (argument < 0) throw new IllegalArgumentException("negative argument number: " + argument);
    return new Place(before, argument, parts.length > 1 ? formatOf(parts[1], parts.length > 2 ? parts[2] : "") : null);
  }

  private Format formatOf(String type, String style) {
    String keyword = style.trim().toLowerCase(Locale.ROOT);
    int dateStyle =
        keyword.isEmpty() ? DateFormat.DEFAULT : List.of("full", "long", "medium", "short").indexOf(keyword);
    return switch (type.trim().toLowerCase(Locale.ROOT)) {
      case "" -> null;
      case "number" -> switch (keyword) {
        case "" -> NumberFormat.getInstance(locale);
        case "integer" -> NumberFormat.getIntegerInstance(locale);
        case "percent" -> NumberFormat.getPercentInstance(locale);
        case "currency" -> NumberFormat.getCurrencyInstance(locale);
        default -> new DecimalFormat(style, new DecimalFormatSymbols(locale));
      };
      case "date" ->
        dateStyle < 0 ? new SimpleDateFormat(style, locale) : DateFormat.getDateInstance(dateStyle, locale);
      case "time" ->
        dateStyle < 0 ? new SimpleDateFormat(style, locale) : DateFormat.getTimeInstance(dateStyle, locale);
      case "choice" -> throw new UnsupportedOperationException("ShuffleLab's MessageFormat has no choice formats");
      default -> throw new IllegalArgumentException("unknown format type: " + type);
    };
  }

  public final StringBuffer format(Object arguments, StringBuffer out, FieldPosition position) {
    return format((Object[]) arguments, out, position);
  }

  public final StringBuffer format(Object[] arguments, StringBuffer out, FieldPosition position) {
    for (Place place : places) {
      boolean isGiven = arguments != null && place.argument() < arguments.length;
      out.append(place.before())
          .append(isGiven ? text(arguments[place.argument()], place.format()) : "{" + place.argument() + "}");
    }
    return out.append(ending);
  }

  private String text(Object value, Format format) {
    if (value != null && format != null) return format.format(value);
    if (value instanceof Number) return NumberFormat.getInstance(locale).format(value);
    if (value instanceof Date) {
      return DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale).format(value);
    }
    return String.valueOf(value);
  }

  public Object parseObject(String text, ParsePosition position) {
    throw new UnsupportedOperationException("ShuffleLab's MessageFormat does not parse");
  }
}
