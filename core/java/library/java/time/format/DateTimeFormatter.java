package java.time.format;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Locale;
import java.util.Objects;
import shufflelab.time.DateLayout;
import shufflelab.util.PatternCache;

/** Formats and parses java.time's values. */
public final class DateTimeFormatter {
  private static final PatternCache<DateTimeFormatter> COMPILED = new PatternCache<>(DateTimeFormatter::compile);
  private static final int LONGEST_QUOTE = 64;

  public static final DateTimeFormatter ISO_LOCAL_DATE = strict(iso("uuuu-MM-dd")).alsoBy("yyyy-MM-dd");
  public static final DateTimeFormatter ISO_OFFSET_DATE = strict(iso("uuuu-MM-ddXXXXX"));
  public static final DateTimeFormatter ISO_DATE = strict(iso("uuuu-MM-dd[XXXXX]"));
  public static final DateTimeFormatter ISO_LOCAL_TIME =
      strict(iso("HH:mm[:ss[").appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true));
  public static final DateTimeFormatter ISO_OFFSET_TIME = strict(iso("").append(ISO_LOCAL_TIME).appendOffsetId());
  public static final DateTimeFormatter ISO_TIME =
      strict(iso("").append(ISO_LOCAL_TIME).optionalStart().appendOffsetId());
  public static final DateTimeFormatter ISO_LOCAL_DATE_TIME =
      strict(iso("uuuu-MM-dd'T'").append(ISO_LOCAL_TIME)).alsoBy("yyyy-MM-dd'T'HH:mm:ss");
  public static final DateTimeFormatter ISO_OFFSET_DATE_TIME =
      strict(iso("").append(ISO_LOCAL_DATE_TIME).parseLenient().appendOffsetId().parseStrict());
  public static final DateTimeFormatter ISO_ZONED_DATE_TIME = withRegion(iso("").append(ISO_OFFSET_DATE_TIME));
  public static final DateTimeFormatter ISO_DATE_TIME =
      withRegion(iso("").append(ISO_LOCAL_DATE_TIME).optionalStart().appendOffsetId());
  public static final DateTimeFormatter ISO_ORDINAL_DATE = strict(iso("uuuu-DDD[XXXXX]"));
  public static final DateTimeFormatter ISO_WEEK_DATE = strict(iso("").appendLocalized((weeks, locale) -> weeks
      .appendValue(IsoFields.WEEK_BASED_YEAR, 4, 10, SignStyle.EXCEEDS_PAD).appendLiteral("-W")
      .appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2).appendLiteral('-').appendValue(ChronoField.DAY_OF_WEEK, 1)
      .appendPattern("[XXXXX]")));
  public static final DateTimeFormatter ISO_INSTANT = iso("").appendInstant().toFormatter();
  public static final DateTimeFormatter BASIC_ISO_DATE = strict(iso("")
          .appendValue(ChronoField.YEAR, 4)
          .appendPattern("MMdd[")
          .parseLenient()
          .appendPattern("XXXX")
          .parseStrict());
  public static final DateTimeFormatter RFC_1123_DATE_TIME =
      iso("")
          .parseLenient()
          .appendPattern("[EEE, ]")
          .appendValue(ChronoField.DAY_OF_MONTH, 1, 2, SignStyle.NOT_NEGATIVE)
          .appendPattern(" MMM ")
          .appendValue(ChronoField.YEAR, 4)
          .appendPattern(" HH:mm[:ss] ")
          .appendOffset("+HHMM", "GMT")
          .toFormatter(Locale.US);

  final Part part;
  /** A complete DateLayout that gives the same results, or null. */
  private final String layout;
  private final Locale locale;
  private final ZoneId zone;
  private final ResolverStyle style;

  DateTimeFormatter(Part part, String layout, Locale locale, ZoneId zone, ResolverStyle style) {
    this.part = part;
    this.layout = layout;
    this.locale = Objects.requireNonNull(locale, "locale");
    this.zone = zone;
    this.style = style;
  }

  private static DateTimeFormatterBuilder iso(String pattern) {
    return new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(pattern);
  }
  private static DateTimeFormatter strict(DateTimeFormatterBuilder builder) {
    return builder.toFormatter().withResolverStyle(ResolverStyle.STRICT);
  }
  private static DateTimeFormatter withRegion(DateTimeFormatterBuilder builder) {
    return strict(builder.appendPattern("['['").appendZoneRegionId().appendLiteral(']'));
  }

  public static DateTimeFormatter ofPattern(String pattern) {
    return ofPattern(pattern, Locale.getDefault(Locale.Category.FORMAT));
  }

  public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
    return COMPILED.get(pattern).withLocale(locale);
  }

  private static DateTimeFormatter compile(String pattern) {
    return new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter().alsoBy(pattern);
  }

  private DateTimeFormatter alsoBy(String pattern) {
    String found = DateLayout.of(pattern);
    if (found == null || !DateLayout.isComplete(found)) return this;
    return new DateTimeFormatter(part, found, locale, zone, style);
  }

  public static DateTimeFormatter ofLocalizedDate(FormatStyle style) { return ofLocalizedDateTime(style, null); }
  public static DateTimeFormatter ofLocalizedTime(FormatStyle style) { return ofLocalizedDateTime(null, style); }
  public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) { return ofLocalizedDateTime(style, style); }
  public static DateTimeFormatter ofLocalizedDateTime(FormatStyle dateStyle, FormatStyle timeStyle) {
    return new DateTimeFormatterBuilder().appendLocalized(dateStyle, timeStyle).toFormatter();
  }

  public Locale getLocale() { return locale; }
  public ZoneId getZone() { return zone; }
  public ResolverStyle getResolverStyle() { return style; }
  public DateTimeFormatter withLocale(Locale newLocale) {
    return new DateTimeFormatter(part, layout, newLocale, zone, style);
  }
  public DateTimeFormatter localizedBy(Locale newLocale) { return withLocale(newLocale); }
  public DateTimeFormatter withZone(ZoneId newZone) {
    return new DateTimeFormatter(part, null, locale, newZone, style);
  }
  public DateTimeFormatter withResolverStyle(ResolverStyle newStyle) {
    return new DateTimeFormatter(part, null, locale, zone, newStyle);
  }

  /** Null if the layout cannot show the value. */
  private String formatByLayout(TemporalAccessor value) {
    if (value instanceof LocalDate date && !DateLayout.hasTime(layout)) value = date.atStartOfDay();
    if (!(value instanceof LocalDateTime time) || time.getNano() != 0 || Math.abs(time.getYear()) > 9999) return null;
    return DateLayout.write(layout, time.toEpochSecond(ZoneOffset.UTC) * 1000);
  }

  public String format(TemporalAccessor value) {
    String text = layout == null ? null : formatByLayout(value);
    if (text != null) return text;
    if (zone != null && value.isSupported(ChronoField.INSTANT_SECONDS)) value = Instant.from(value).atZone(zone);
    StringBuilder out = new StringBuilder(32);
    part.print(value, locale, out);
    return out.toString();
  }

  public void formatTo(TemporalAccessor value, Appendable out) {
    try {
      out.append(format(value));
    } catch (IOException e) {
      throw new DateTimeException(e.getMessage(), e);
    }
  }

  public TemporalAccessor parse(CharSequence text) { return parse(text, parsed -> parsed); }

  public <T> T parse(CharSequence characters, TemporalQuery<T> query) {
    String text = Objects.requireNonNull(characters, "text").toString();
    Parsed parsed = new Parsed(locale);
    int end;
    try {
      long millis = layout == null ? DateLayout.NO_TIME : DateLayout.read(layout, text);
      if (millis != DateLayout.NO_TIME) return query.queryFrom(parsed.resolvedTo(millis, DateLayout.hasTime(layout)));
      end = part.parse(parsed, text, 0);
      if (end == text.length()) {
        if (parsed.zone == null) parsed.zone = zone;
        parsed.resolve(style);
        return query.queryFrom(parsed);
      }
    } catch (DateTimeException e) {
      throw failure(text, ": " + e.getMessage(), 0, e);
    }
    if (end < 0) throw failure(text, " at index " + ~end, ~end, null);
    throw failure(text, ", unparsed text found at index " + end, end, null);
  }

  private static DateTimeParseException failure(String text, String reason, int index, Throwable cause) {
    String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return new DateTimeParseException("Text '" + quote + "' could not be parsed" + reason, text, index, cause);
  }
}
