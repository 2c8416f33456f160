package java.time.format;

import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import shufflelab.time.DateNames;

/** A piece of a DateTimeFormatter. */
interface Part {
  /** Throws a DateTimeException if `value` lacks what this part shows. */
  void print(TemporalAccessor value, Locale locale, StringBuilder out);

  /** Returns where the part ends, or the complement of where it failed. */
  int parse(Parsed parsed, String text, int at);

  /** Parts in turn. An optional sequence is left out whole if one of its parts fails. */
  record Sequence(Part[] parts, boolean isOptional) implements Part {
    public void print(TemporalAccessor value, Locale locale, StringBuilder out) {
      int length = out.length();
      try {
        for (Part part : parts) part.print(value, locale, out);
      } catch (UnsupportedTemporalTypeException e) {
        if (!isOptional) throw e;
        out.setLength(length);
      }
    }

    public int parse(Parsed parsed, String text, int start) {
      Parsed before = isOptional ? new Parsed(parsed) : null;
      int at = start;
      for (int i = 0; i < parts.length && at >= 0; i++) at = parts[i].parse(parsed, text, at);
      if (at >= 0 || !isOptional) return at;
      parsed.copy(before);
      return start;
    }
  }

  record Literal(String literal) implements Part {
    public void print(TemporalAccessor value, Locale locale, StringBuilder out) { out.append(literal); }

    public int parse(Parsed parsed, String text, int at) {
      return text.regionMatches(parsed.ignoresCase, at, literal, 0, literal.length()) ? at + literal.length() : ~at;
    }
  }

  /** Takes up no text, but changes how parsing goes on. */
  record Setting(Consumer<Parsed> change) implements Part {
    public void print(TemporalAccessor value, Locale locale, StringBuilder out) {}

    public int parse(Parsed parsed, String text, int at) {
      change.accept(parsed);
      return at;
    }
  }

  /** A part that depends on the locale. */
  record Localized(Function<Locale, Part> choice) implements Part {
    public void print(TemporalAccessor value, Locale locale, StringBuilder out) {
      choice.apply(locale).print(value, locale, out);
    }
    public int parse(Parsed parsed, String text, int at) { return choice.apply(parsed.locale).parse(parsed, text, at); }
  }

  /** A field as a word. `width` is one of DateNames'. */
  record Name(TemporalField field, int width) implements Part {
    private String[] names(Locale locale, int width) {
      DateNames names = DateNames.of(locale);
      if (field == ChronoField.MONTH_OF_YEAR) return names.months(width);
      if (field == ChronoField.DAY_OF_WEEK) return names.weekdays(width);
      if (field == ChronoField.ERA) return names.eras(width);
      if (field == ChronoField.AMPM_OF_DAY) return names.halfDays();
      if (field == IsoFields.QUARTER_OF_YEAR) return names.quarters(width);
      throw new UnsupportedOperationException("ShuffleLab has no names for " + field);
    }

    public void print(TemporalAccessor value, Locale locale, StringBuilder out) {
      out.append(names(locale, width)[(int) (value.getLong(field) - field.range().getMinimum())]);
    }

    public int parse(Parsed parsed, String text, int at) {
      for (int tried = DateNames.FULL; tried <= DateNames.NARROW; tried++) {
        if (tried != width && (!parsed.isLenient || tried == DateNames.NARROW)) continue;
        String[] names = names(parsed.locale, tried);
        int index = DateNames.match(names, text, at, parsed.ignoresCase);
        if (index >= 0) return parsed.put(field, index + field.range().getMinimum()) ? at + names[index].length() : ~at;
      }
      return parsed.isLenient
          ? new NumberPart(field, 1, NumberPart.MOST_DIGITS, SignStyle.NORMAL).parse(parsed, text, at)
          : ~at;
    }
  }
}
