package org.apache.hadoop.mapred.lib;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Mapper;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;
import shufflelab.hadoop.ChainLinks;

/** A running chain, in which collecting a record calls the next link. */
final class CallChain {
  private final List<ChainLinks.Link> links;
  private final Object[] workers;
  private final int firstMapper;

  CallChain(ChainLinks side, JobConf job) {
    links = side.read(job);
    workers = new Object[links.size()];
    firstMapper = side == ChainLinks.MAP_SIDE ? 0 : 1;
    for (int turn = 0; turn < workers.length; turn++) {
      int i = indexIn(turn);
      workers[i] = ReflectionUtils.newInstance(links.get(i).type(), links.get(i).conf());
    }
  }

  /** Null if the chain is empty. */
  Object first() {
    return workers.length == 0 ? null : workers[0];
  }

  /** Where a link writes. */
  OutputCollector<Object, Object> after(int index, OutputCollector<Object, Object> output, Reporter reporter) {
    if (index == workers.length - 1) return output;
    ChainLinks.Link link = links.get(index);
    var next = (Mapper<Object, Object, Object, Object>) workers[index + 1];
    OutputCollector<Object, Object> rest = after(index + 1, output, reporter);
    return (key, value) -> next.map(pass(link, key), pass(link, value), rest, reporter);
  }

  void close() throws IOException {
    for (int turn = 0; turn < workers.length; turn++) ((java.io.Closeable) workers[indexIn(turn)]).close();
  }

  // The mappers are configured and closed before the reducer.
  private int indexIn(int turn) {
    return (turn + firstMapper) % workers.length;
  }

  private static Object pass(ChainLinks.Link link, Object original) throws IOException {
    return link.byValue() ? ReflectionUtils.copy(link.conf(), original, null) : original;
  }
}
