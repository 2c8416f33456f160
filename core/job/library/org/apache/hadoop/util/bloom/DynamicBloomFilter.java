package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** A row of Bloom filters, which gets another whenever the last has taken its share of keys. */
public class DynamicBloomFilter extends Filter {
  private final List<BloomFilter> rows = new ArrayList<>();
  private int keysPerRow;
  private int keysInLastRow;

  public DynamicBloomFilter() {}

  public DynamicBloomFilter(int vectorSize, int nbHash, int hashType, int keysPerRow) {
    super(vectorSize, nbHash, hashType);
    this.keysPerRow = keysPerRow;
    addRow();
  }

  public void add(Key key) {
    Objects.requireNonNull(key, "Key can not be null");
    if (keysInLastRow >= keysPerRow) addRow();
    rows.getLast().add(key);
    keysInLastRow++;
  }

  public boolean membershipTest(Key key) {
    return key == null || rows.stream().anyMatch(row -> row.membershipTest(key));
  }

  public void and(Filter other) {
    combine(other, "and", BloomFilter::and);
  }

  public void or(Filter other) {
    combine(other, "or", BloomFilter::or);
  }

  public void xor(Filter other) {
    combine(other, "xor", BloomFilter::xor);
  }

  public void not() {
    rows.forEach(BloomFilter::not);
  }

  public void write(DataOutput out) throws IOException {
    super.write(out);
    out.writeInt(keysPerRow);
    out.writeInt(keysInLastRow);
    out.writeInt(rows.size());
    for (BloomFilter row : rows) row.write(out);
  }

  public void readFields(DataInput in) throws IOException {
    super.readFields(in);
    keysPerRow = in.readInt();
    keysInLastRow = in.readInt();
    rows.clear();
    for (int left = in.readInt(); left > 0; left--) {
      rows.add(new BloomFilter());
      rows.getLast().readFields(in);
    }
  }

  /** Hadoop follows each row with the number of the category of line separators. */
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (BloomFilter row : rows) text.append(row).append(Character.LINE_SEPARATOR);
    return text.toString();
  }

  private void addRow() {
    rows.add(new BloomFilter(vectorSize, nbHash, hashType));
    keysInLastRow = 0;
  }

  private void combine(Filter other, String name, BiConsumer<BloomFilter, BloomFilter> operation) {
    DynamicBloomFilter that = matching(other, DynamicBloomFilter.class, name);
    if (that.rows.size() != rows.size() || that.keysPerRow != keysPerRow) throw mismatch(name);
    for (int i = 0; i < rows.size(); i++) operation.accept(rows.get(i), that.rows.get(i));
  }
}
