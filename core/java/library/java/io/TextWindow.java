package java.io;

import java.util.Objects;

/** The characters that a reader holds, and its place among them. */
final class TextWindow {
  String text;
  int next;

  TextWindow(String text) {
    this.text = text;
  }

  int remaining() {
    return text.length() - next;
  }

  int read() {
    return next < text.length() ? text.charAt(next++) : -1;
  }

  int read(char[] chars, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, chars.length);
    if (length == 0) return 0;
    if (remaining() == 0) return -1;
    int taken = Math.min(length, remaining());
    text.getChars(next, next + taken, chars, offset);
    next += taken;
    return taken;
  }

  String takeAll() {
    String rest = text.substring(next);
    next = text.length();
    return rest;
  }

  void replace(String text, int next) {
    this.text = text;
    this.next = next;
  }
}
