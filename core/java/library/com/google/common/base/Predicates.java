package com.google.common.base;

import java.util.Arrays;
import java.util.Collection;
import java.util.regex.Pattern;

/** Common predicates, and their combinations. */
public final class Predicates {
  private Predicates() {}

  public static <T> Predicate<T> alwaysTrue() {
    return input -> true;
  }

  public static <T> Predicate<T> alwaysFalse() {
    return input -> false;
  }

  public static <T> Predicate<T> isNull() {
    return input -> input == null;
  }

  public static <T> Predicate<T> notNull() {
    return input -> input != null;
  }

  public static <T> Predicate<T> not(Predicate<T> predicate) {
    return input -> !predicate.apply(input);
  }

  @SafeVarargs
  public static <T> Predicate<T> and(Predicate<? super T>... parts) {
    return input -> Arrays.stream(parts).allMatch(part -> part.apply(input));
  }

  @SafeVarargs
  public static <T> Predicate<T> or(Predicate<? super T>... parts) {
    return input -> Arrays.stream(parts).anyMatch(part -> part.apply(input));
  }

  public static <T> Predicate<T> equalTo(T target) {
    return input -> Objects.equal(target, input);
  }

  public static Predicate<Object> instanceOf(Class<?> type) {
    return type::isInstance;
  }

  public static <T> Predicate<T> in(Collection<? extends T> targets) {
    return targets::contains;
  }

  public static <A, B> Predicate<A> compose(Predicate<B> predicate, Function<A, ? extends B> function) {
    return input -> predicate.apply(function.apply(input));
  }

  public static Predicate<CharSequence> containsPattern(String pattern) {
    return contains(Pattern.compile(pattern));
  }

  public static Predicate<CharSequence> contains(Pattern pattern) {
    return input -> pattern.matcher(input).find();
  }
}
