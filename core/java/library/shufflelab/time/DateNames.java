package shufflelab.time;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The words, patterns and week conventions of a locale's dates. */
public final class DateNames {
  public static final int FULL = 0;
  public static final int SHORT = 1;
  public static final int NARROW = 2;

  private static final String MONTHS =
      "January,February,March,April,May,June,July,August,September,October,November,December";
  private static final String SHORT_MONTHS = "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec";
  private static final String SHORT_WEEKDAYS = "Mon,Tue,Wed,Thu,Fri,Sat,Sun";
  private static final String NUMBERED_MONTHS = "1,2,3,4,5,6,7,8,9,10,11,12";
  private static final String WEEKDAYS_AND_QUARTERS = "|Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday|"
      + SHORT_WEEKDAYS + "|M,T,W,T,F,S,S|Before Christ,Anno Domini|BC,AD|B,A"
      + "|1st quarter,2nd quarter,3rd quarter,4th quarter|Q1,Q2,Q3,Q4|1,2,3,4";
  private static final String TIMES = "HH:mm:ss zzzz;HH:mm:ss z;HH:mm:ss;HH:mm";
  private static final Map<Locale, DateNames> FOUND = new HashMap<>();

  /** Three widths each of months, weekdays, eras and quarters; then the halves of the day. */
  private final String[][] lists;
  /** Four styles each of dates and times; then what stands between the two. */
  private final String[] patterns;

  private DateNames(String names, String patterns) {
    String[] rows = names.split("\\|");
    lists = new String[rows.length][];
    for (int i = 0; i < rows.length; i++) lists[i] = rows[i].split(",");
    this.patterns = patterns.split(";");
  }

  public static DateNames of(Locale locale) { return FOUND.computeIfAbsent(locale, DateNames::create); }

  public String[] months(int width) { return lists[width]; }
  /** Monday first. */
  public String[] weekdays(int width) { return lists[3 + width]; }
  public String[] eras(int width) { return lists[6 + width]; }
  public String[] quarters(int width) { return lists[9 + width]; }
  public String[] halfDays() { return lists[12]; }

  /** Styles go from 0 for full to 3 for short; -1 leaves that part out. */
  public String pattern(int dateStyle, int timeStyle) {
    if (dateStyle < 0) return patterns[4 + timeStyle];
    return timeStyle < 0 ? patterns[dateStyle] : patterns[dateStyle] + patterns[8] + patterns[4 + timeStyle];
  }

  /** The index of the longest name at `start`, or -1. */
  public static int match(String[] names, String text, int start, boolean ignoresCase) {
    int best = -1;
    for (int i = 0; i < names.length; i++) {
      int length = names[i].length();
      if (length > (best < 0 ? 0 : names[best].length())
          && text.regionMatches(ignoresCase, start, names[i], 0, length)) {
        best = i;
      }
    }
    return best;
  }

  /** From 1 for Monday to 7 for Sunday. */
  public static int firstWeekday(Locale locale) {
    return locale != Locale.US && (locale.getCountry().equals("CN") || minimalDays(locale) > 1) ? 1 : 7;
  }

  /** How many days of a year its first week has at least. */
  public static int minimalDays(Locale locale) {
    if (locale == Locale.US) return 1;
    return switch (locale.getCountry()) {
      case "", "US", "CN", "CA", "JP", "KR", "TW", "IN", "BR" -> 1;
      case "GB", "DE", "FR", "IT", "ES", "NL" -> 4;
      default -> throw unknown(locale);
    };
  }

  private static DateNames create(Locale locale) {
    String english = MONTHS + "|" + SHORT_MONTHS + "|J,F,M,A,M,J,J,A,S,O,N,D" + WEEKDAYS_AND_QUARTERS;
    return switch (locale.toLanguageTag()) {
      case "en", "en-US" -> new DateNames(english + "|AM,PM", "EEEE, MMMM d, y;MMMM d, y;MMM d, y;M/d/yy;"
          + "h:mm:ss\u202fa zzzz;h:mm:ss\u202fa z;h:mm:ss\u202fa;h:mm\u202fa;, ");
      case "en-GB" -> new DateNames(english.replace("Sep,", "Sept,") + "|am,pm",
          "EEEE, d MMMM y;d MMMM y;d MMM y;dd/MM/y;" + TIMES + ";, ");
      case "und" -> new DateNames(SHORT_MONTHS + "|" + SHORT_MONTHS + "|" + NUMBERED_MONTHS + "|" + SHORT_WEEKDAYS + "|"
          + SHORT_WEEKDAYS + "|M,T,W,T,F,S,S|BCE,CE|BCE,CE|BCE,CE|Q1,Q2,Q3,Q4|Q1,Q2,Q3,Q4|1,2,3,4|AM,PM",
          "y MMMM d, EEEE;y MMMM d;y MMM d;y-MM-dd;" + TIMES + "; ");
      case "zh", "zh-CN" ->
        new DateNames("一月,二月,三月,四月,五月,六月,七月,八月,九月,十月,十一月,十二月"
                + "|1月,2月,3月,4月,5月,6月,7月,8月,9月,10月,11月,12月|" + NUMBERED_MONTHS
                + "|星期一,星期二,星期三,星期四,星期五,星期六,星期日|周一,周二,周三,周四,周五,周六,周日|一,二,三,四,五,六,日"
                + "|公元前,公元|公元前,公元|公元前,公元|第一季度,第二季度,第三季度,第四季度|1季度,2季度,3季度,4季度|1,2,3,4|上午,下午",
            "y年M月d日EEEE;y年M月d日;y年M月d日;y/M/d;zzzz HH:mm:ss;z HH:mm:ss;HH:mm:ss;HH:mm; ");
      default -> throw unknown(locale);
    };
  }

  private static UnsupportedOperationException unknown(Locale locale) {
    return new UnsupportedOperationException("ShuffleLab does not know the dates of the locale " + locale);
  }
}
