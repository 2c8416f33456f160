package org.apache.hadoop.util;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Runs one of several programs, chosen by the first argument. */
public class ProgramDriver {
  private record Program(Method main, String description) {}

  private final Map<String, Program> programs = new TreeMap<>();

  public void addClass(String name, Class<?> mainClass, String description) throws Throwable {
    programs.put(name, new Program(mainClass.getMethod("main", String[].class), description));
  }

  public int run(String[] args) throws Throwable {
    Program program = args.length == 0 ? null : programs.get(args[0]);
    if (program == null) {
      System.out.println(args.length == 0 ? "An example program must be given as the first argument."
          : "Unknown program '" + args[0] + "' chosen.");
      System.out.println("Valid program names are:");
      programs.forEach((name, known) -> System.out.println("  " + name + ": " + known.description));
      return -1;
    }
    try {
      program.main.invoke(null, new Object[] {Arrays.copyOfRange(args, 1, args.length)});
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
    return 0;
  }

  public void driver(String[] args) throws Throwable {
    if (run(args) == -1) System.exit(-1);
  }
}
