package shufflelab.util;

/** The shape of a red-black tree: linking, unlinking and walking. Its users decide where keys belong. */
public class RedBlackTree<K, V> {
  public static final class Branch<K, V> extends MapNode<K, V> {
    public Branch<K, V> left;
    public Branch<K, V> right;
    public Branch<K, V> parent;
    public boolean red;

    public Branch<K, V> child(boolean onRight) {
      return onRight ? right : left;
    }

    public void adopt(boolean onRight, Branch<K, V> child) {
      if (onRight) right = child;
      else left = child;
      if (child != null) child.parent = this;
    }

    public Branch<K, V> outermost(boolean onRight) {
      Branch<K, V> branch = this;
      for (Branch<K, V> next = this; next != null; next = onRight ? next.right : next.left) branch = next;
      return branch;
    }

    /** The next branch in key order, or the previous one; null at the end. */
    public Branch<K, V> neighbour(boolean higher) {
      Branch<K, V> below = higher ? right : left;
      if (below != null) return below.outermost(!higher);
      Branch<K, V> branch = this;
      Branch<K, V> above = parent;
      while (above != null && branch == (higher ? above.right : above.left)) {
        branch = above;
        above = above.parent;
      }
      return above;
    }
  }

  public Branch<K, V> root;

  /** Adds a leaf; a null parent makes it the root. */
  public final void attach(Branch<K, V> parent, boolean onRight, K key, V value) {
    Branch<K, V> branch = new Branch<K, V>();
    branch.key = key;
    branch.value = value;
    branch.red = true;
    if (parent == null) root = branch;
    else parent.adopt(onRight, branch);

    while (branch.parent != null && branch.parent.red) {
      Branch<K, V> above = branch.parent;
      Branch<K, V> top = above.parent;
      boolean side = above == top.right;
      Branch<K, V> uncle = top.child(!side);
      top.red = true;
      if (isRed(uncle)) {
        above.red = false;
        uncle.red = false;
        branch = top;
        continue;
      }
      if (branch == above.child(!side)) {
        lift(branch);
        above = branch;
      }
      above.red = false;
      lift(above);
      break;
    }
    root.red = false;
  }

  /** Removes a branch's entry. A branch with two children stays, and takes over its successor's entry. */
  public final void detach(Branch<K, V> branch) {
    if (branch.left != null && branch.right != null) {
      Branch<K, V> successor = branch.right.outermost(false);
      branch.key = successor.key;
      branch.value = successor.value;
      branch = successor;
    }
    Branch<K, V> heir = branch.left != null ? branch.left : branch.right;
    if (heir != null) heir.red = false;
    else if (!branch.red) makeUpForBlack(branch);
    replace(branch, heir);
  }

  /** Rebalances for a subtree that is about to lose one black level. */
  private void makeUpForBlack(Branch<K, V> branch) {
    while (branch != root && !branch.red) {
      Branch<K, V> above = branch.parent;
      boolean far = branch == above.left;
      Branch<K, V> sibling = above.child(far);
      if (sibling.red) {
        sibling.red = false;
        above.red = true;
        lift(sibling);
        sibling = above.child(far);
      }
      if (!isRed(sibling.left) && !isRed(sibling.right)) {
        sibling.red = true;
        branch = above;
        continue;
      }
      if (!isRed(sibling.child(far))) {
        sibling = sibling.child(!far);
        lift(sibling);
      }
      sibling.red = above.red;
      above.red = false;
      sibling.child(far).red = false;
      lift(sibling);
      return;
    }
    branch.red = false;
  }

  /** Rotates a branch above its parent. */
  private void lift(Branch<K, V> branch) {
    Branch<K, V> above = branch.parent;
    boolean side = branch == above.right;
    replace(above, branch);
    above.adopt(side, branch.child(!side));
    branch.adopt(!side, above);
  }

  private void replace(Branch<K, V> old, Branch<K, V> heir) {
    if (old.parent != null) {
      old.parent.adopt(old == old.parent.right, heir);
    } else {
      root = heir;
      if (heir != null) heir.parent = null;
    }
  }

  private static boolean isRed(Branch<?, ?> branch) {
    return branch != null && branch.red;
  }
}
