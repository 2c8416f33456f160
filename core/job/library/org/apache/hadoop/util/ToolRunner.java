package org.apache.hadoop.util;

import java.io.PrintStream;
import org.apache.hadoop.conf.Configuration;

/** Runs a Tool after applying the generic options to its configuration. */
public class ToolRunner {
  public static int run(Configuration conf, Tool tool, String[] args) throws Exception {
    GenericOptionsParser parser = new GenericOptionsParser(conf == null ? new Configuration() : conf, args);
    tool.setConf(parser.getConfiguration());
    return tool.run(parser.getRemainingArgs());
  }

  public static int run(Tool tool, String[] args) throws Exception {
    return run(tool.getConf(), tool, args);
  }

  public static void printGenericCommandUsage(PrintStream out) {
    GenericOptionsParser.printGenericCommandUsage(out);
  }
}
