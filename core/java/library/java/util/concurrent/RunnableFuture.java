package java.util.concurrent;

/** A task together with its result. */
public interface RunnableFuture<V> extends Runnable, Future<V> {}
