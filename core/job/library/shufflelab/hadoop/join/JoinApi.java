package shufflelab.hadoop.join;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;

/** Plans and opens a join. Each API supplies its own splits, readers and tuples. */
public abstract class JoinApi {
  protected abstract List<?> tableSplits(JoinExpression table) throws IOException, InterruptedException;

  protected abstract Object combine(List<Object> splits) throws IOException, InterruptedException;

  protected abstract Object part(Object combined, int index);

  protected abstract JoinTable openTable(JoinExpression table, Object split) throws IOException, InterruptedException;

  protected abstract Writable tuple(Writable[] values, BitSet written);

  /** The nth split holds the nth split of every part. */
  public List<?> splits(JoinExpression expression) throws IOException, InterruptedException {
    if (expression.isTable()) return tableSplits(expression);
    List<List<?>> parts = new ArrayList<>();
    for (JoinExpression part : expression.parts()) {
      List<?> splits = splits(part);
      if (!parts.isEmpty() && parts.get(0).size() != splits.size()) {
        String sizes = parts.get(0).size() + "/" + splits.size();
        throw new IOException("Inconsistent split cardinality from child " + parts.size() + " (" + sizes + ")");
      }
      parts.add(splits);
    }
    List<Object> combined = new ArrayList<>();
    for (int i = 0; i < parts.get(0).size(); i++) {
      List<Object> together = new ArrayList<>();
      for (List<?> splits : parts) together.add(splits.get(i));
      combined.add(combine(together));
    }
    return combined;
  }

  public Join open(JoinExpression expression, Object split, Configuration conf)
      throws IOException, InterruptedException {
    // A lone table passes its values through, as a join that has nothing to override.
    if (expression.isTable()) {
      return new Join("override", new JoinSource[] {source(expression, split, conf)}, this, conf);
    }
    JoinSource[] sources = new JoinSource[expression.parts().size()];
    for (int i = 0; i < sources.length; i++) sources[i] = source(expression.parts().get(i), part(split, i), conf);
    return new Join(expression.operator(), sources, this, conf);
  }

  private JoinSource source(JoinExpression expression, Object split, Configuration conf)
      throws IOException, InterruptedException {
    if (!expression.isTable()) return open(expression, split, conf);
    JoinTable table = openTable(expression, split);
    table.start(conf);
    return table;
  }
}
