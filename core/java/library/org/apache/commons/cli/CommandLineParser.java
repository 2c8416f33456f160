package org.apache.commons.cli;

public interface CommandLineParser {
  CommandLine parse(Options options, String[] args) throws ParseException;

  CommandLine parse(Options options, String[] args, boolean stopAtNonOption) throws ParseException;
}
