package java.util;

/**
 * A search tree over a crowded bin of a HashMap. The bin's chain stays and is what iterators follow, but the tree
 * decides its order: the root's node leads, and a new node follows its parent's.
 */
final class BinTree<K, V> extends RedBlackTree<HashMap.Node<K, V>, Object> {
  BinTree(HashMap.Node<K, V> chain) {
    for (HashMap.Node<K, V> node = chain; node != null; node = node.next) insert(node);
  }

  HashMap.Node<K, V> find(int hash, Object key) {
    Branch<HashMap.Node<K, V>, Object> found = search(root, hash, key);
    return found == null ? null : found.key;
  }

  /** Returns the chain's new head. */
  HashMap.Node<K, V> add(HashMap.Node<K, V> node, HashMap.Node<K, V> chain) {
    HashMap.Node<K, V> parent = insert(node);
    node.next = parent.next;
    parent.next = node;
    return rootFirst(chain);
  }

  /** Leaves the chain alone. */
  void remove(HashMap.Node<K, V> node) {
    Branch<HashMap.Node<K, V>, Object> branch = search(root, node.hash, node.key);
    if (branch == null || branch.key != node) {
      // The key has changed since it was put.
      branch = root.outermost(false);
      while (branch.key != node) branch = branch.neighbour(true);
    }
    detach(branch);
  }

  boolean isSmall() {
    return root.right == null || root.left == null || root.left.left == null;
  }

  /** Returns the chain's new head. */
  HashMap.Node<K, V> rootFirst(HashMap.Node<K, V> chain) {
    HashMap.Node<K, V> head = root.key;
    head.next = without(chain, head);
    return head;
  }

  /** Takes a node out of a chain, and returns the chain's new head. */
  static <K, V> HashMap.Node<K, V> without(HashMap.Node<K, V> chain, HashMap.Node<K, V> node) {
    if (chain == node) return node.next;
    HashMap.Node<K, V> previous = chain;
    while (previous.next != node) previous = previous.next;
    previous.next = node.next;
    return chain;
  }

  /** Returns the node under which the new one was attached. */
  private HashMap.Node<K, V> insert(HashMap.Node<K, V> node) {
    Branch<HashMap.Node<K, V>, Object> parent = null;
    boolean onRight = false;
    for (Branch<HashMap.Node<K, V>, Object> branch = root; branch != null; branch = branch.child(onRight)) {
      parent = branch;
      int order = compare(node.hash, node.key, branch.key);
      onRight = (order != 0 ? order : breakTie(node.key, branch.key.key)) > 0;
    }
    attach(parent, onRight, node, null);
    return parent == null ? null : parent.key;
  }

  private Branch<HashMap.Node<K, V>, Object> search(Branch<HashMap.Node<K, V>, Object> branch, int hash, Object key) {
    while (branch != null) {
      if (branch.key.hash == hash && Objects.equals(key, branch.key.key)) return branch;
      int order = compare(hash, key, branch.key);
      if (order == 0) {
        Branch<HashMap.Node<K, V>, Object> found = search(branch.right, hash, key);
        if (found != null) return found;
      }
      branch = branch.child(order > 0);
    }
    return null;
  }

  private static int compare(int hash, Object key, HashMap.Node<?, ?> node) {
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
