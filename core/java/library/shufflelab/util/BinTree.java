package shufflelab.util;

import java.util.Arrays;
import java.util.Objects;

/**
 * A search tree over a crowded bin of a hash table. The bin's chain stays and is what iterators follow. In a HashMap,
 * the tree decides its order: the root's node leads, and a new node follows its parent's.
 */
public final class BinTree<K, V> extends RedBlackTree<HashNode<K, V>, Object> {
  public BinTree(HashNode<K, V> chain) {
    for (HashNode<K, V> node = chain; node != null; node = node.next) insert(node);
  }

  public HashNode<K, V> find(int hash, Object key) {
    Branch<HashNode<K, V>, Object> found = search(root, hash, key);
    return found == null ? null : found.key;
  }

  /** Returns the chain's new head. */
  public HashNode<K, V> add(HashNode<K, V> node, HashNode<K, V> chain) {
    HashNode<K, V> parent = insert(node);
    node.next = parent.next;
    parent.next = node;
    return rootFirst(chain);
  }

  /** Leaves the chain alone. */
  public void remove(HashNode<K, V> node) {
    Branch<HashNode<K, V>, Object> branch = search(root, node.hash, node.key);
    if (branch == null || branch.key != node) {
      // The key has changed since it was put.
      branch = root.outermost(false);
      while (branch.key != node) branch = branch.neighbour(true);
    }
    detach(branch);
  }

  public boolean isSmall() {
    return root.right == null || root.left == null || root.left.left == null;
  }

  /** Returns the chain's new head. */
  public HashNode<K, V> rootFirst(HashNode<K, V> chain) {
    HashNode<K, V> head = root.key;
    head.next = without(chain, head);
    return head;
  }

  /** Takes a node out of a chain, and returns the chain's new head. */
  public static <K, V> HashNode<K, V> without(HashNode<K, V> chain, HashNode<K, V> node) {
    if (chain == node) return node.next;
    HashNode<K, V> previous = chain;
    while (previous.next != node) previous = previous.next;
    previous.next = node.next;
    return chain;
  }

  /** Leaves the chain alone, and returns the node under which the new one was attached. */
  public HashNode<K, V> insert(HashNode<K, V> node) {
    Branch<HashNode<K, V>, Object> parent = null;
    boolean onRight = false;
    for (Branch<HashNode<K, V>, Object> branch = root; branch != null; branch = branch.child(onRight)) {
      parent = branch;
      int order = compare(node.hash, node.key, branch.key);
      onRight = (order != 0 ? order : breakTie(node.key, branch.key.key)) > 0;
    }
    attach(parent, onRight, node, null);
    return parent == null ? null : parent.key;
  }

  private Branch<HashNode<K, V>, Object> search(Branch<HashNode<K, V>, Object> branch, int hash, Object key) {
    while (branch != null) {
      if (branch.key.hash == hash && Objects.equals(key, branch.key.key)) return branch;
      int order = compare(hash, key, branch.key);
      if (order == 0) {
        Branch<HashNode<K, V>, Object> found = search(branch.right, hash, key);
        if (found != null) return found;
      }
      branch = branch.child(order > 0);
    }
    return null;
  }

  private static int compare(int hash, Object key, HashNode<?, ?> node) {
    if (hash != node.hash) return hash < node.hash ? -1 : 1;
    Object other = node.key;
    if (key == null || other == null || key.getClass() != other.getClass()) return 0;
    if (!(key instanceof String) && !Arrays.asList(key.getClass().getInterfaces()).contains(Comparable.class)) return 0;
    try {
      return ((Comparable<Object>) key).compareTo(other);
    } catch (ClassCastException comparableToAnotherClass) {
      return 0;
    }
  }

  private static int breakTie(Object key, Object other) {
    int order = key == null || other == null ? 0 : key.getClass().getName().compareTo(other.getClass().getName());
    return order != 0 ? order : Integer.compare(System.identityHashCode(key), System.identityHashCode(other));
  }
}
