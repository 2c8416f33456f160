package org.apache.hadoop.util.bloom;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.hash.Hash;

/** A set that may claim keys that it was never given. */
public abstract class Filter implements Writable {
  private static final int VERSION = -1;

  protected int vectorSize;
  protected HashFunction hash;
  protected int nbHash;
  protected int hashType;

  protected Filter() {}

  protected Filter(int vectorSize, int nbHash, int hashType) {
    this.vectorSize = vectorSize;
    this.nbHash = nbHash;
    this.hashType = hashType;
    hash = new HashFunction(vectorSize, nbHash, hashType);
  }

  public abstract void add(Key key);

  public abstract boolean membershipTest(Key key);

  public abstract void and(Filter other);

  public abstract void or(Filter other);

  public abstract void xor(Filter other);

  public abstract void not();

  public void add(List<Key> keys) {
    add((Collection<Key>) keys);
  }

  public void add(Collection<Key> keys) {
    for (Key key : keys) add(key);
  }

  public void add(Key[] keys) {
    add(Arrays.asList(keys));
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(VERSION);
    out.writeInt(nbHash);
    out.writeByte(hashType);
    out.writeInt(vectorSize);
  }

  public void readFields(DataInput in) throws IOException {
    int version = in.readInt();
    if (version != VERSION && version <= 0) throw new IOException("Unsupported version: " + version);
    // The oldest files have no version, and start with the number of hashes.
    nbHash = version > 0 ? version : in.readInt();
    hashType = version > 0 ? Hash.JENKINS_HASH : in.readByte();
    vectorSize = in.readInt();
    hash = new HashFunction(vectorSize, nbHash, hashType);
  }

  final int[] places(Key key) {
    return hash.hash(Objects.requireNonNull(key, "key cannot be null"));
  }

  final <F extends Filter> F matching(Filter other, Class<F> type, String operation) {
    if (!type.isInstance(other) || other.vectorSize != vectorSize || other.nbHash != nbHash) {
      throw mismatch(operation);
    }
    return type.cast(other);
  }

  static IllegalArgumentException mismatch(String operation) {
    return new IllegalArgumentException("filters cannot be " + operation + "-ed");
  }
}
