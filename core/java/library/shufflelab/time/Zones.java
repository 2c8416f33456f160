package shufflelab.time;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The time zones that are known by name. */
public final class Zones {
  private static final int ONWARD = Integer.MAX_VALUE;
  private static final int HOUR = 3600;
  private static final Map<String, Zone> FOUND = new HashMap<>();
  /** The zones that a name in a text can stand for. Where two share a name, the first is meant. */
  private static final String NAMED = "UTC GMT America/New_York America/Chicago America/Denver America/Los_Angeles "
      + "Europe/London Europe/Paris Asia/Shanghai Asia/Tokyo Asia/Seoul Asia/Hong_Kong Asia/Singapore";

  private Zones() {}

  /** A zone's name as found in a text. */
  public record Mention(Zone zone, boolean isDaylight, int length) {}

  public static Zone named(String id) {
    Zone zone = FOUND.computeIfAbsent(id, Zones::create);
    if (zone != null) return zone;
    throw new UnsupportedOperationException(
        "ShuffleLab does not know the time zone " + id + "; an offset such as GMT+08:00 always works");
  }

  /** The longest zone name at `start`, or null. A name of the preferred zone wins a tie. */
  public static Mention mentionAt(String text, int start, Zone preferred, Locale locale) {
    Mention best = longerMention(null, text, start, preferred, locale);
    for (String id : NAMED.split(" ")) best = longerMention(best, text, start, named(id), locale);
    if (best == null && text.substring(start).matches("(?s)[A-Z]{2,3}T\\b.*")) {
      named(text.substring(start).split("\\b")[0]);
    }
    return best;
  }

  private static Mention longerMention(Mention best, String text, int start, Zone zone, Locale locale) {
    int forms = locale.getLanguage().equals("en") ? 4 : 2;
    for (int form = 0; form < forms; form++) {
      String name = zone.name(form % 2 == 1, form >= 2, locale);
      if ((best == null || name.length() > best.length()) && text.regionMatches(true, start, name, 0, name.length())) {
        best = new Mention(zone, form % 2 == 1, name.length());
      }
    }
    return best;
  }

  private static Zone create(String id) {
    return switch (id) {
      case "UTC", "Etc/UTC" -> new Zone(id, 0, "UTC,UTC,Coordinated Universal Time,Coordinated Universal Time");
      case "GMT", "Etc/GMT" -> new Zone(id, 0, "GMT,GMT,Greenwich Mean Time,Greenwich Mean Time");
      case "EST" -> new Zone(id, -5 * HOUR, "EST,EST,Eastern Standard Time,Eastern Standard Time");
      case "MST" -> new Zone(id, -7 * HOUR, "MST,MST,Mountain Standard Time,Mountain Standard Time");
      case "Asia/Shanghai", "Asia/Chongqing", "PRC", "CTT" -> new Zone(id, 8 * HOUR, names("C", "China"), 1950,
          new Zone.Summers(1987, 1991, 411, 2, 911, 1), new Zone.Summers(1986, 1986, 504, 2, 911, 1));
      case "Asia/Taipei" -> new Zone(id, 8 * HOUR, names("C", "Taipei"), 1980);
      case "Asia/Hong_Kong" -> new Zone(id, 8 * HOUR, summerNames("HK", "Hong Kong"), 1980);
      case "Asia/Singapore" -> new Zone(id, 8 * HOUR, summerNames("SG", "Singapore"), 1982);
      case "Asia/Tokyo", "Japan", "JST" -> new Zone(id, 9 * HOUR, names("J", "Japan"), 1952);
      case "Asia/Seoul" -> new Zone(id, 9 * HOUR, names("K", "Korean"), 1989);
      case "Asia/Kolkata", "Asia/Calcutta", "IST" -> new Zone(id, 11 * HOUR / 2, names("I", "India"), 1946);
      case "America/New_York", "US/Eastern" -> american(id, -5, "Eastern");
      case "America/Chicago", "US/Central", "CST" -> american(id, -6, "Central");
      case "America/Denver", "US/Mountain" -> american(id, -7, "Mountain");
      case "America/Los_Angeles", "US/Pacific", "PST" -> american(id, -8, "Pacific");
      case "Europe/London" -> new Zone(id, 0, "GMT,BST,Greenwich Mean Time,British Summer Time", 1972,
          new Zone.Summers(1996, ONWARD, 325, 1, 1025, 1), new Zone.Summers(1993, 1995, 325, 1, 1022, 1),
          new Zone.Summers(1981, 1992, 325, 1, 1023, 1), new Zone.Summers(1972, 1980, 316, 2, 1023, 2));
      case "Europe/Berlin", "Europe/Paris", "Europe/Rome", "Europe/Madrid", "Europe/Amsterdam", "Europe/Zurich" ->
          new Zone(id, HOUR, summerNames("CE", "Central European"), 1981,
              new Zone.Summers(1996, ONWARD, 325, 2, 1025, 2), new Zone.Summers(1981, 1995, 325, 2, 924, 2));
      default -> id.matches("Etc/GMT(-1[0-4]|\\+1[0-2]|[+-][1-9])")
          ? new Zone(id, -Integer.parseInt(id.substring(7)) * HOUR, null) : null;
    };
  }

  private static Zone american(String id, int hours, String name) {
    return new Zone(id, hours * HOUR, names(name.substring(0, 1), name), 1967,
        new Zone.Summers(2007, ONWARD, 308, 2, 1101, 1), new Zone.Summers(1987, 2006, 401, 2, 1025, 1),
        new Zone.Summers(1976, 1986, 424, 2, 1025, 1), new Zone.Summers(1975, 1975, 223, 2, 1025, 1),
        new Zone.Summers(1974, 1974, 106, 2, 1025, 1), new Zone.Summers(1967, 1973, 424, 2, 1025, 1));
  }

  private static String names(String initial, String name) {
    return initial + "ST," + initial + "DT," + name + " Standard Time," + name + " Daylight Time";
  }

  private static String summerNames(String initials, String name) {
    return initials + "T," + initials + "ST," + name + " Standard Time," + name + " Summer Time";
  }
}
