package org.apache.hadoop.mapreduce.lib.chain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import shufflelab.hadoop.ChainLinks;

/** Runs a chain. Each link has its own thread, because each pulls its records in its own run method. */
final class Pipeline {
  private final List<Stage> stages = new ArrayList<>();
  private Throwable failure;

  Pipeline(ChainLinks side, TaskInputOutputContext task) {
    List<ChainLinks.Link> links = side.read(task.getConfiguration());
    Pipe in = null;
    for (ChainLinks.Link link : links) {
      Pipe out = stages.size() == links.size() - 1 ? null : new Pipe(link);
      stages.add(new Stage(task, link, in, out));
      in = out;
    }
  }

  void run() throws IOException, InterruptedException {
    if (stages.size() == 1) {
      stages.get(0).run();
      return;
    }
    List<Thread> threads = new ArrayList<>();
    for (Stage stage : stages) threads.add(new Thread(() -> runOrBreakOff(stage)));
    for (Thread thread : threads) thread.start();
    for (Thread thread : threads) thread.join();
    if (failure instanceof IOException e) throw e;
    if (failure instanceof InterruptedException e) throw e;
    if (failure != null) throw new RuntimeException(failure);
  }

  private void runOrBreakOff(Stage stage) {
    try {
      stage.run();
    } catch (Throwable e) {
      if (failure == null) failure = e;
      for (Stage other : stages) {
        if (other.out != null) other.out.breakOff();
      }
    }
  }
}
