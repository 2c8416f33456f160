package shufflelab.util;

/** An entry in a hash table's chain. */
public class HashNode<K, V> extends MapNode<K, V> {
  public int hash;
  public HashNode<K, V> next;
}
