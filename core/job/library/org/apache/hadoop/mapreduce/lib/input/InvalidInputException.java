package org.apache.hadoop.mapreduce.lib.input;

import java.io.IOException;
import java.util.List;
import shufflelab.job.InputFiles;

/** Some of a job's input paths name nothing. */
public class InvalidInputException extends IOException {
  private final List<IOException> problems;

  public InvalidInputException(List<IOException> problems) {
    super(InputFiles.describe(problems), problems.isEmpty() ? null : problems.get(0));
    this.problems = problems;
  }

  public List<IOException> getProblems() {
    return problems;
  }
}
