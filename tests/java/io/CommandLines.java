import static support.Outcomes.*;

import java.io.*;
import java.util.*;
import org.apache.commons.cli.*;

public class CommandLines {
  public static void main(String[] args) throws Exception {
    Options options = new Options();
    options.addOption(
        OptionBuilder.withArgName("path").hasArg().withDescription("input path").isRequired().create("input"));
    options.addOption(
        "n", "number", true, "how many reducers to run, in a description that is long enough to be wrapped");
    options.addOption("v", "verbose", false, "say more");
    options.addOption("q", "say less");
    options.addOption(Option.builder().longOpt("very").hasArgs().valueSeparator(',').build());
    options.addOption(Option.builder("D").numberOfArgs(2).valueSeparator().build());
    String[] lines = {"-input a rest", "-input a -n 3 -v", "--input=a --number=-4", "-input a -n -4",
        "-input a -n4 -Dk=v", "-input a -vq", "-input a --num 5", "-input a --ver", "-input a --very 1,2 3 -q x",
        "-input a -- -v", "-input", "-v", "-input a -x", "-input \"a\" -n -v"};
    for (CommandLineParser parser :
        new CommandLineParser[] {new DefaultParser(), new GnuParser(), new PosixParser(), new BasicParser()}) {
      for (String text : lines) {
        try {
          CommandLine line = parser.parse(options, text.split(" "));
          show(()
                   -> new Object[] {line.getOptionValue("input"), line.getOptionValue('n', "1"),
                       line.hasOption("verbose"), line.hasOption("q"), line.getOptionValues("very"),
                       line.getOptionProperties("D"), line.getArgs()});
        } catch (ParseException e) {
          System.out.println(text + ": " + e.getMessage());
        }
      }
    }
    new HelpFormatter().printHelp("Tool [options]", options);
    new HelpFormatter().printHelp(50, "Tool", "A header", options, "A footer", true);
  }
}

/* expected output
[a, 1, false, false, null, {}, [rest]]
[a, 3, true, false, null, {}, []]
--input=a --number=-4: Unrecognized option: --input=a
[a, -4, false, false, null, {}, []]
[a, 4, false, false, null, {k=v}, []]
[a, 1, true, true, null, {}, []]
[a, 5, false, false, null, {}, []]
-input a --ver: Ambiguous option: '--ver'  (could be: 'verbose', 'very')
[a, 1, false, true, [1, 2, 3], {}, [x]]
[a, 1, false, false, null, {}, [-v]]
-input: Missing argument for option: input
-v: Missing required option: input
-input a -x: Unrecognized option: -x
-input "a" -n -v: Missing argument for option: n
[a, 1, false, false, null, {}, [rest]]
[a, 3, true, false, null, {}, []]
[a, -4, false, false, null, {}, []]
[a, -4, false, false, null, {}, []]
[a, 4, false, false, null, {k=v}, []]
[a, 1, true, false, null, {}, [q]]
-input a --num 5: Unrecognized option: --num
-input a --ver: Unrecognized option: --ver
[a, 1, false, true, [1, 2, 3], {}, [x]]
[a, 1, false, false, null, {}, [-v]]
-input: Missing argument for option: input
-v: Missing required option: input
-input a -x: Unrecognized option: -x
-input "a" -n -v: Missing argument for option: n
[a, 1, false, false, null, {}, [rest]]
[a, 3, true, false, null, {}, []]
--input=a --number=-4: Unrecognized option: --input=a
[a, -4, false, false, null, {}, []]
[a, 4, false, false, null, {k=v}, []]
[a, 1, true, true, null, {}, []]
[a, 5, false, false, null, {}, []]
-input a --ver: Ambiguous option: '--ver'  (could be: 'verbose', 'very')
[a, 1, false, true, [1, 2, 3], {}, [x]]
[a, 1, false, false, null, {}, [-v]]
-input: Missing argument for option: input
-v: Missing required option: input
-input a -x: Unrecognized option: -x
-input "a" -n -v: Missing argument for option: n
[a, 1, false, false, null, {}, [rest]]
[a, 3, true, false, null, {}, []]
--input=a --number=-4: Unrecognized option: --input=a
[a, -4, false, false, null, {}, []]
-input a -n4 -Dk=v: Unrecognized option: -n4
-input a -vq: Unrecognized option: -vq
-input a --num 5: Unrecognized option: --num
-input a --ver: Unrecognized option: --ver
[a, 1, false, true, [1, 2, 3], {}, [x]]
[a, 1, false, false, null, {}, [-v]]
-input: Missing argument for option: input
-v: Missing required option: input
-input a -x: Unrecognized option: -x
-input "a" -n -v: Missing argument for option: n
usage: Tool [options]
 -D <arg>
 -input <path>       input path
 -n,--number <arg>   how many reducers to run, in a description that is
                     long enough to be wrapped
 -q                  say less
 -v,--verbose        say more
    --very <arg>
usage: Tool [-D <arg>] -input <path> [-n <arg>]
       [-q] [-v] [--very <arg>]
A header
 -D <arg>
 -input <path>       input path
 -n,--number <arg>   how many reducers to run, in
                     a description that is long
                     enough to be wrapped
 -q                  say less
 -v,--verbose        say more
    --very <arg>
A footer
*/
