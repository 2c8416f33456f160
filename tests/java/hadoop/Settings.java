import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.*;

public class Settings {
  static class Parent {
    int a;
  }

  static class Child extends Parent {
    int z;
    int b;
  }

  static class Echo extends Configured implements Tool {
    public int run(String[] args) {
      show(() -> Arrays.asList(Arrays.asList(args), getConf().get("a"), getConf().get("tmpfiles")));
      return args.length;
    }
  }

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    conf.set("base", " 0x1F ");
    conf.set("derived", "${base}/${missing}/${base}");
    conf.set("mapred.reduce.tasks", "4");
    conf.setStrings("list", "a", " b", "");
    conf.set("time", "2m");
    conf.setClass("class", Text.class, Writable.class);
    show(()
             -> new Object[] {conf.getInt("base", 0), conf.get("derived"), conf.getStrings("list"),
                 conf.getTrimmedStrings("list"), conf.getBoolean("base", true),
                 conf.getTimeDuration("time", 0, TimeUnit.SECONDS), conf.getClass("class", null),
                 conf.get("fs.default.name"), conf.getInt("io.file.buffer.size", 0), conf.getValByRegex("^ba.e$"),
                 conf.getPropsWithPrefix("deri")});
    show(() -> conf.getInt("derived", 0));
    show(() -> conf.getClass("time", null));
    show(() -> conf.getClass("class", null, Tool.class));
    conf.set("loop", "${loop2}");
    conf.set("loop2", "x${loop}");
    show(() -> conf.get("loop"));
    try (Writer xml = new FileWriter("site.xml")) {
      xml.write("<configuration><property><name> a </name><value>x &amp; y</value></property>"
          + "<property><name>base</name><value>lost</value></property></configuration>");
    }
    conf.addResource(new Path("site.xml"));
    show(() -> conf.get("a") + conf.get("base"));
    String[][] commands = {{"-D", "a=1=2", "in", "-Da=3"}, {"-Da=1", "--", "-x"}, {"-conf", "site.xml", "o"},
        {"-files", "site.xml#s", "-unknown", "p"}, {"-files", "none"}, {"-D", "a"}, {},
        {"x", "--", "-Da=1", "--"}, {"-x", "-Da=1"}, {"--conf=site.xml", "-", "-fs=y"}};
    for (String[] command : commands) show(() -> ToolRunner.run(new Echo(), command));
    ToolRunner.printGenericCommandUsage(System.out);
    show(()
             -> new Object[] {StringUtils.split("a,b\\,c,,"), StringUtils.split("a b  c ", ' '),
                 StringUtils.escapeString("a,b"), StringUtils.join("-", new String[] {"x", "y"}),
                 StringUtils.formatTime(3725000), StringUtils.byteDesc(1536),
                 StringUtils.byteToHexString(new byte[] {1, -1}), StringUtils.formatPercent(0.1234, 1),
                 StringUtils.camelize("aa_bb"), StringUtils.getStrings("a,,b"),
                 StringUtils.TraditionalBinaryPrefix.string2long("2k")});
    List<String> words = new ArrayList<>(List.of("-a", "1", "-b", "--", "-c"));
    show(() -> StringUtils.popOptionWithArgument("-a", words) + StringUtils.popOption("-c", words) + words);
    for (String ranges : new String[] {"2-3, 7", "-1,9-", "", "5-4", "1-2-3-4"}) {
      show(() -> conf.getRange("unset", ranges) + " " + conf.getRange("unset", ranges).isIncluded(10));
    }
    for (int number : conf.getRange("unset", "2-4,8")) System.out.println(number);
    show(() -> ReflectionUtils.getDeclaredFieldsIncludingInherited(Child.class));
    UserGroupInformation user = UserGroupInformation.createRemoteUser("root/x");
    show(() -> user.doAs((java.security.PrivilegedExceptionAction<Object>) UserGroupInformation::getCurrentUser));
    show(() -> user.getShortUserName() + " " + VersionInfo.getVersion());
  }
}

/* expected output
[31,  0x1F /${missing}/${base}, [a,  b], [a, b], true, 120, class org.apache.hadoop.io.Text, file:///, 4096, {base= 0x1F }, {ved= 0x1F /${missing}/${base}}]
java.lang.NumberFormatException: For input string: "1F /${missing}/${base}" under radix 16
java.lang.RuntimeException: java.lang.ClassNotFoundException: Class 2m not found
java.lang.RuntimeException: java.lang.RuntimeException: class org.apache.hadoop.io.Text not org.apache.hadoop.util.Tool
java.lang.IllegalStateException: Variable substitution depth too large: 20 ${loop2}
x & y 0x1F 
[[in, -D, a=3], 1=2, null]
3
[[-x], 1, null]
1
[[o], x & y, null]
1
[[-unknown, p], null, file:./site.xml#s]
2
java.io.FileNotFoundException: File none does not exist
[[], null, null]
0
[[], null, null]
0
[[x, -Da=1], null, null]
2
[[-x, -Da=1], null, null]
2
[[-fs, y], x & y, null]
2
Generic options supported are:
-conf <configuration file>        specify an application configuration file
-D <property=value>               define a value for a given property
-fs <file:///|hdfs://namenode:port> specify default filesystem URL to use, overrides 'fs.defaultFS' property from configurations.
-jt <local|resourcemanager:port>  specify a ResourceManager
-files <file1,...>                specify a comma-separated list of files to be copied to the map reduce cluster
-libjars <jar1,...>               specify a comma-separated list of jar files to be included in the classpath
-archives <archive1,...>          specify a comma-separated list of archives to be unarchived on the compute machines

The general command line syntax is:
command [genericOptions] [commandOptions]

[[a, b\,c], [a, b, , c], a\,b, x-y, 1hrs, 2mins, 5sec, 1.50 KB, 01ff, 12.3%, AaBb, [a, b], 2048]
1false[-b, --, -c]
2-3,7-7 false
0-1,9-2147483647 true
 false
java.lang.IllegalArgumentException: IntegerRange from 5 to 4 is invalid
java.lang.IllegalArgumentException: integer range badly formed: 1-2-3-4
2
3
4
8
[int Settings$Child.b, int Settings$Child.z, int Settings$Parent.a]
root/x (auth:SIMPLE)
root 3.4.2
*/
