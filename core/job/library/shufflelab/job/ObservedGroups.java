package shufflelab.job;

import org.apache.hadoop.io.RawComparator;

/** Groups that report to the run's observer. Other runs pay nothing for that. */
final class ObservedGroups extends Groups {
  private final Object reducer;

  ObservedGroups(Object reducer, RawComparator<?> grouping, boolean oldApi) {
    super(grouping, oldApi);
    this.reducer = reducer;
  }

  public boolean hasNext() {
    boolean found = super.hasNext();
    reportAsked(found);
    return found;
  }

  boolean nextKey() {
    if (!super.nextKey()) return false;
    reportCall(reducer);
    return true;
  }

  private static native void reportAsked(boolean found);

  private static native void reportCall(Object reducer);
}
