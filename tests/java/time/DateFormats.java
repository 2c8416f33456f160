import static support.Digest.*;
import static support.Outcomes.*;

import java.sql.Timestamp;
import java.text.*;
import java.util.*;

public class DateFormats {
  public static void main(String[] args) throws Exception {
    String[] patterns = {"yyyy-MM-dd HH:mm:ss", "yyyyMMddHHmmssSSS", "dd/MMM/yyyy:HH:mm:ss Z",
        "EEE MMM dd HH:mm:ss zzz yyyy", "yyyy年M月d日 EEEE a h:m", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "YYYY-ww-u",
        "YYYY-MM-dd", "G y D k K", "MMMM W F yyyy", "HH:mm X", "HH:mm", "yyyy年MM月dd日", "dd/MM/yyyy'T'ss.SSS"};
    for (String pattern : patterns) {
      for (Locale locale : new Locale[] {Locale.US, Locale.CHINA, Locale.UK}) {
        SimpleDateFormat format = new SimpleDateFormat(pattern, locale);
        show(() -> format.format(new Date(1600000000123L)));
        for (int i = 0; i < 50; i++) {
          format.setLenient(i % 3 > 0);
          StringBuilder text = new StringBuilder(format.format(new Date(random.nextLong() % 4000000000000L)));
          int at = random.nextInt(text.length());
          if (i % 2 == 0 && !Character.isLetter(text.charAt(at)))
            text.replace(at, at + 1, any(new String[] {"", "9", "0", " ", "-", "x"}));
          note(() -> pattern + " " + text + " " + format.parse(text.toString()).getTime());
        }
      }
      show(() -> digest);
    }
    for (String text : new String[] {"2020-02-30", "2020-13-1 rest", "15-1-1", "1582-10-10", "0-0-0", "2020/1/1",
             " 2020- 1-1", "", "2020-1-"}) {
      SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd");
      ParsePosition position = new ParsePosition(0);
      show(() -> format.parse(text, position) + " " + position);
      format.setLenient(false);
      show(() -> format.parse(text).getTime());
    }
    SimpleDateFormat twoDigits = new SimpleDateFormat("yyMMdd");
    twoDigits.set2DigitYearStart(new Date(47, 5, 1));
    for (String text : new String[] {"990102", "150102", "470102", "471202"}) show(() -> twoDigits.parse(text));
    show(() -> new SimpleDateFormat("EEE MMM dd HH:mm:ss zzz yyyy").parse("Tue Jul 07 10:00:00 CST 2020").getTime());
    show(() -> new SimpleDateFormat("yyyy-MM-ddTHH"));
    show(() -> new SimpleDateFormat("yyyy").format("2020"));
    show(()
             -> new SimpleDateFormat().format(0L) + DateFormat.getDateTimeInstance().format(0L)
            + DateFormat.getDateInstance(0, Locale.CHINA).format(0L));
    Date date = new Date(120, 0, 31, 5, 6);
    date.setMonth(1);
    show(() -> date + " " + date.getDay() + " " + date.hashCode() + " " + date.toGMTString() + " " + date.toInstant());
    for (String text : new String[] {"2020/03/04 5:06:07", "Sat, 12 Aug 1995 13:30:00 GMT+0430", "3/4/2020",
             "Tue Jul 07 10:00:00 PDT 2020", "Jan 5, 2001 1:02 PM", "2020-01-02"}) {
      show(() -> new Date(text));
      show(() -> Timestamp.valueOf(text));
    }
    show(()
             -> Timestamp.valueOf("2020-1-2 03:04:05.06") + " " + new Timestamp(-1).toLocalDateTime() + " "
            + java.sql.Date.valueOf("2020-2-30") + " " + new java.sql.Time(5000));
  }
}

/* expected output
2020-09-13 12:26:40
2020-09-13 12:26:40
2020-09-13 12:26:40
2145481426
20200913122640123
20200913122640123
20200913122640123
355939792
13/Sep/2020:12:26:40 +0000
13/9月/2020:12:26:40 +0000
13/Sept/2020:12:26:40 +0000
-996987402
Sun Sep 13 12:26:40 UTC 2020
周日 9月 13 12:26:40 UTC 2020
Sun Sept 13 12:26:40 UTC 2020
-672992344
2020年9月13日 Sunday PM 12:26
2020年9月13日 星期日 下午 12:26
2020年9月13日 Sunday pm 12:26
-1562255067
2020-09-13T12:26:40.123Z
2020-09-13T12:26:40.123Z
2020-09-13T12:26:40.123Z
1146134161
2020-38-7
2020-37-7
2020-37-7
927120111
2020-09-13
2020-09-13
2020-09-13
1720071105
AD 2020 257 12 0
公元 2020 257 12 0
AD 2020 257 12 0
-1868529530
September 3 2 2020
九月 2 2 2020
September 2 2 2020
1643776360
12:26 Z
12:26 Z
12:26 Z
-1100791533
12:26
12:26
12:26
-1826936581
2020年09月13日
2020年09月13日
2020年09月13日
628853373
13/09/2020T40.123
13/09/2020T40.123
13/09/2020T40.123
-344827817
Sun Mar 01 00:00:00 UTC 2020 java.text.ParsePosition[index=10,errorIndex=-1]
java.text.ParseException: Unparseable date: "2020-02-30"
Fri Jan 01 00:00:00 UTC 2021 java.text.ParsePosition[index=9,errorIndex=-1]
java.text.ParseException: Unparseable date: "2020-13-1 rest"
Tue Jan 01 00:00:00 UTC 15 java.text.ParsePosition[index=6,errorIndex=-1]
-61694006400000
Wed Oct 20 00:00:00 UTC 1582 java.text.ParsePosition[index=10,errorIndex=-1]
java.text.ParseException: Unparseable date: "1582-10-10"
Sun Nov 30 00:00:00 UTC 2 java.text.ParsePosition[index=5,errorIndex=-1]
java.text.ParseException: Unparseable date: "0-0-0"
null java.text.ParsePosition[index=0,errorIndex=4]
java.text.ParseException: Unparseable date: "2020/1/1"
Wed Jan 01 00:00:00 UTC 2020 java.text.ParsePosition[index=10,errorIndex=-1]
1577836800000
null java.text.ParsePosition[index=0,errorIndex=0]
java.text.ParseException: Unparseable date: ""
null java.text.ParsePosition[index=0,errorIndex=7]
java.text.ParseException: Unparseable date: "2020-1-"
Sat Jan 02 00:00:00 UTC 1999
Fri Jan 02 00:00:00 UTC 2015
Wed Jan 02 00:00:00 UTC 2047
Tue Dec 02 00:00:00 UTC 1947
1594137600000
java.lang.IllegalArgumentException: Illegal pattern character 'T'
java.lang.IllegalArgumentException: Cannot format given Object as a Date
1/1/70, 12:00 AMJan 1, 1970, 12:00:00 AM1970年1月1日星期四
Mon Mar 02 05:06:00 UTC 2020 1 -1717371984 2 Mar 2020 05:06:00 GMT 2020-03-02T05:06:00Z
Wed Mar 04 05:06:07 UTC 2020
java.lang.IllegalArgumentException: Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]
Sat Aug 12 09:00:00 UTC 1995
java.lang.IllegalArgumentException: Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]
Wed Mar 04 00:00:00 UTC 2020
java.lang.IllegalArgumentException: Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]
Tue Jul 07 17:00:00 UTC 2020
java.lang.IllegalArgumentException: Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]
Fri Jan 05 13:02:00 UTC 2001
java.lang.IllegalArgumentException: Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]
java.lang.IllegalArgumentException
java.lang.IllegalArgumentException: Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]
2020-01-02 03:04:05.06 1969-12-31T23:59:59.999 2020-03-01 00:00:05
*/
