package java.time.format;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflelab.time.InZone;
import shufflelab.time.Problems;
import shufflelab.time.Zone;
import shufflelab.time.Zones;

/** A time zone, by its id or its name. */
enum ZonePart implements Part {
  ID, REGION_ID, SHORT_NAME, LONG_NAME;

  private static final Pattern ID_FORM =
      Pattern.compile("(UTC|GMT|UT)?[+-]\\d\\d:\\d\\d(:\\d\\d)?|\\w+(/[\\w+-]+)+|UTC?|GMT|Z");

  public void print(TemporalAccessor value, Locale locale, StringBuilder out) {
    ZoneId zone = value instanceof InZone placed ? placed.getZone() : null;
    if (this == REGION_ID && (zone == null || zone instanceof ZoneOffset)) {
      throw Problems.unsupported(ChronoField.OFFSET_SECONDS);
    }
    if (zone == null) throw new DateTimeException("Unable to extract ZoneId from temporal " + value);
    Zone rules = zone.getRules().zone();
    if (this == ID || this == REGION_ID || zone instanceof ZoneOffset || zone.getId().matches("(UTC?|GMT)[+-].*")) {
      out.append(zone.getId());
    } else {
      out.append(
          rules.name(rules.savingAt(value.getLong(ChronoField.INSTANT_SECONDS)) != 0, this == LONG_NAME, locale));
    }
  }

  public int parse(Parsed parsed, String text, int at) {
    Matcher id = ID_FORM.matcher(text.substring(at));
    if (id.lookingAt()) {
      parsed.zone = ZoneId.of(id.group());
      return at + id.end();
    }
    Zones.Mention mention = this == ID || this == REGION_ID ? null : Zones.mentionAt(text, at, Zone.UTC, parsed.locale);
    if (mention == null) return ~at;
    parsed.zone = ZoneId.of(mention.zone().id);
    parsed.namedOffset =
        ZoneOffset.ofTotalSeconds(mention.zone().standardOffset + (mention.isDaylight() ? Zone.SAVING : 0));
    return at + mention.length();
  }
}
