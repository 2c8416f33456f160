import { DEFAULT_PORT } from './options.ts';

export const HELP = `Runs a Hadoop MapReduce job, written in Java, without Hadoop or a JVM.

Usage:
  shufflelab run   [--workers N] [--report FILE] WORKSPACE
  shufflelab check [--report FILE] WORKSPACE
  shufflelab link  [--base URL] WORKSPACE
  shufflelab serve [--port N]
  shufflelab --help | --version

  WORKSPACE = [--main CLASS] [--one-jvm] [--bind PATH=LOCAL]... SOURCE... [-- ARG...]

Commands:
  run     Run the program in this folder; pass on its stdout and its exit status.
  check   Rerun it as a cluster might, and say what changes. Exits 1 on a warning, 2 on a failure.
  link    Print a URL that opens the sources, the ARGs and their input in the playground.
  serve   Serve the playground on this machine.

  SOURCE              A .java file, or a folder of them.
  ARG                 Passed to main, as by \`hadoop jar\`. The default is: input output
  --main CLASS        The class to run, when several have a main method.
  --one-jvm           Let tasks share static fields with the driver, as in Hadoop's local mode.
  --bind PATH=LOCAL   Use the file or folder LOCAL where the program names PATH.
  --workers N         The most threads to use. The default is about one per core, and at least two.
  --report FILE       Write the error, the counters and the findings as JSON.
  --base URL          Where the playground is. The default is the address that serve uses.
  --port N            The default is ${DEFAULT_PORT}; 0 takes any free port.

A program reaches only this folder and the paths in its arguments. It may delete or replace only what ShuffleLab wrote.

Example:
  shufflelab run WordCount.java -- books counts
`;
