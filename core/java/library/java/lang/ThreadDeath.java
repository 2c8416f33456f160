package java.lang;

/** A thread was stopped. */
public class ThreadDeath extends Error {
  public ThreadDeath() {}
}
