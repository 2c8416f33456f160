class BadSupertypes {
  enum Color { RED }
  interface Left { default void both() {} }
  interface Right { default void both() {} }
  sealed interface Closed permits Allowed {}
  record Allowed() implements Closed {}

  static class OfFinal extends String {} // error
  static class OfInterface extends Runnable {} // error
  static class ImplementsClass implements Object {} // error
  interface ExtendsClass extends Object {} // error
  static class Conflict implements Left, Right {} // error
  static final class Intruder implements Closed {} // error

  Object color = new Color(); // error
}
