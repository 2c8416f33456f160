package com.google.common.base;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Helpers for exceptions. */
public final class Throwables {
  private Throwables() {}

  public static void throwIfUnchecked(Throwable thrown) {
    throwIfInstanceOf(thrown, RuntimeException.class);
    throwIfInstanceOf(thrown, Error.class);
  }

  public static <X extends Throwable> void throwIfInstanceOf(Throwable thrown, Class<X> type) throws X {
    if (type.isInstance(Preconditions.checkNotNull(thrown))) throw type.cast(thrown);
  }

  @Deprecated
  public static RuntimeException propagate(Throwable thrown) {
    throwIfUnchecked(thrown);
    throw new RuntimeException(thrown);
  }

  public static List<Throwable> getCausalChain(Throwable thrown) {
    List<Throwable> chain = new ArrayList<>();
    for (Preconditions.checkNotNull(thrown); thrown != null; thrown = thrown.getCause()) {
      if (chain.contains(thrown)) throw new IllegalArgumentException("Loop in causal chain detected.", thrown);
      chain.add(thrown);
    }
    return Collections.unmodifiableList(chain);
  }

  public static Throwable getRootCause(Throwable thrown) {
    return getCausalChain(thrown).getLast();
  }

  public static String getStackTraceAsString(Throwable thrown) {
    StringWriter text = new StringWriter();
    thrown.printStackTrace(new PrintWriter(text));
    return text.toString();
  }
}
