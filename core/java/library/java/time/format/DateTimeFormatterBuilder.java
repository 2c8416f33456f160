package java.time.format;

import java.time.Instant;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import shufflelab.time.DateNames;

/** Puts a DateTimeFormatter together. */
public final class DateTimeFormatterBuilder {
  private final List<Part> parts = new ArrayList<>();
  /** Where each open optional section begins. */
  private final List<Integer> optionalStarts = new ArrayList<>();
  /** The number that the latest fixed-width numbers follow at once. */
  private NumberPart leadingNumber;

  public DateTimeFormatterBuilder() {}

  private DateTimeFormatterBuilder add(Part part) {
    parts.add(part);
    if (part instanceof NumberPart number && number.isFixed() && leadingNumber != null) {
      leadingNumber.reserved += number.maximum;
      number.follows = true;
    } else {
      leadingNumber = part instanceof NumberPart number ? number : null;
    }
    return this;
  }

  public DateTimeFormatterBuilder parseCaseSensitive() {
    return add(new Part.Setting(parsed -> parsed.ignoresCase = false));
  }
  public DateTimeFormatterBuilder parseCaseInsensitive() {
    return add(new Part.Setting(parsed -> parsed.ignoresCase = true));
  }
  public DateTimeFormatterBuilder parseStrict() { return add(new Part.Setting(parsed -> parsed.isLenient = false)); }
  public DateTimeFormatterBuilder parseLenient() { return add(new Part.Setting(parsed -> parsed.isLenient = true)); }
  public DateTimeFormatterBuilder parseDefaulting(TemporalField field, long value) {
    return add(new Part.Setting(parsed -> parsed.put(field, value)));
  }
  public DateTimeFormatterBuilder appendValue(TemporalField field) {
    return appendValue(field, 1, NumberPart.MOST_DIGITS, SignStyle.NORMAL);
  }
  public DateTimeFormatterBuilder appendValue(TemporalField field, int width) {
    return appendValue(field, width, width, SignStyle.NOT_NEGATIVE);
  }
  public DateTimeFormatterBuilder appendValue(TemporalField field, int minWidth, int maxWidth, SignStyle style) {
    return add(new NumberPart(field, minWidth, maxWidth, style));
  }

  public DateTimeFormatterBuilder appendValueReduced(TemporalField field, int width, int maxWidth, int baseValue) {
    if (width != maxWidth) {
      throw new UnsupportedOperationException("ShuffleLab's appendValueReduced needs equal widths");
    }
    NumberPart part = new NumberPart(field, width, width, SignStyle.NOT_NEGATIVE);
    part.base = baseValue;
    return add(part);
  }

  public DateTimeFormatterBuilder appendFraction(TemporalField field, int minWidth, int maxWidth, boolean hasPoint) {
    if (!Instant.EPOCH.isSupported(field)) {
      throw new UnsupportedOperationException("ShuffleLab has no fractions of " + field);
    }
    if (minWidth > 9) {
      throw new IllegalArgumentException("Minimum width must be from 0 to 9 inclusive but was " + minWidth);
    }
    NumberPart part = new NumberPart(field, minWidth, maxWidth, SignStyle.NOT_NEGATIVE);
    part.isFraction = true;
    part.hasPoint = hasPoint;
    return add(part);
  }

  public DateTimeFormatterBuilder appendText(TemporalField field) { return appendText(field, TextStyle.FULL); }
  public DateTimeFormatterBuilder appendText(TemporalField field, TextStyle style) {
    return add(new Part.Name(field, style.ordinal() / 2));
  }
  public DateTimeFormatterBuilder appendLiteral(char literal) { return appendLiteral(String.valueOf(literal)); }
  public DateTimeFormatterBuilder appendLiteral(String literal) { return add(new Part.Literal(literal)); }
  public DateTimeFormatterBuilder appendOffsetId() { return appendOffset("+HH:MM:ss", "Z"); }
  public DateTimeFormatterBuilder appendZoneId() { return add(ZonePart.ID); }
  public DateTimeFormatterBuilder appendZoneRegionId() { return add(ZonePart.REGION_ID); }
  public DateTimeFormatterBuilder appendZoneText(TextStyle style) {
    return add(style.ordinal() < 2 ? ZonePart.LONG_NAME : ZonePart.SHORT_NAME);
  }

  public DateTimeFormatterBuilder appendOffset(String pattern, String zeroText) {
    if (!pattern.startsWith("+HH")) {
      throw new UnsupportedOperationException("ShuffleLab does not support the offset pattern " + pattern);
    }
    String letters = pattern.replace(":", "");
    int required = letters.contains("SS") ? 3 : letters.contains("MM") ? 2 : 1;
    return add(new OffsetPart(required, letters.length() / 2, pattern.contains(":") ? ":" : "", zeroText));
  }

  public DateTimeFormatterBuilder appendInstant() {
    Part reader = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss").part;
    Part ending =
        new DateTimeFormatterBuilder().appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true).appendOffsetId().toPart();
    return add(new Part() {
      public void print(TemporalAccessor value, Locale locale, StringBuilder out) {
        out.append(Instant.ofEpochSecond(
            value.getLong(ChronoField.INSTANT_SECONDS), value.getLong(ChronoField.NANO_OF_SECOND)));
      }

      public int parse(Parsed parsed, String text, int at) {
        at = reader.parse(parsed, text, at);
        return at < 0 ? at : ending.parse(parsed, text, at);
      }
    });
  }

  public DateTimeFormatterBuilder appendLocalized(FormatStyle dateStyle, FormatStyle timeStyle) {
    return appendLocalized(
        (local, locale)
            -> local.appendPattern(DateNames.of(locale).pattern(
                dateStyle == null ? -1 : dateStyle.ordinal(), timeStyle == null ? -1 : timeStyle.ordinal())));
  }

  DateTimeFormatterBuilder appendLocalized(BiConsumer<DateTimeFormatterBuilder, Locale> recipe) {
    Map<Locale, Part> made = new HashMap<>();
    return add(new Part.Localized(wanted -> made.computeIfAbsent(wanted, locale -> {
      DateTimeFormatterBuilder local = new DateTimeFormatterBuilder();
      recipe.accept(local, locale);
      return local.toPart();
    })));
  }

  public DateTimeFormatterBuilder append(DateTimeFormatter formatter) { return add(formatter.part); }
  public DateTimeFormatterBuilder appendOptional(DateTimeFormatter formatter) {
    return optionalStart().append(formatter).optionalEnd();
  }

  public DateTimeFormatterBuilder appendPattern(String pattern) {
    new PatternLetters(this).read(pattern);
    return this;
  }

  boolean isInOptional() { return !optionalStarts.isEmpty(); }

  public DateTimeFormatterBuilder optionalStart() {
    optionalStarts.add(parts.size());
    leadingNumber = null;
    return this;
  }

  public DateTimeFormatterBuilder optionalEnd() {
    if (!isInOptional()) {
      throw new IllegalStateException("Cannot call optionalEnd() as there was no previous call to optionalStart()");
    }
    List<Part> section = parts.subList(optionalStarts.remove(optionalStarts.size() - 1), parts.size());
    Part optional = new Part.Sequence(section.toArray(new Part[0]), true);
    section.clear();
    return add(optional);
  }

  Part toPart() {
    while (isInOptional()) optionalEnd();
    return new Part.Sequence(parts.toArray(new Part[0]), false);
  }

  public DateTimeFormatter toFormatter() { return toFormatter(Locale.getDefault(Locale.Category.FORMAT)); }
  public DateTimeFormatter toFormatter(Locale locale) {
    return new DateTimeFormatter(toPart(), null, locale, null, ResolverStyle.SMART);
  }
}
