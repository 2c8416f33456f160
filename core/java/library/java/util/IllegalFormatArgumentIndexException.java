package java.util;

/** A format specifier names an argument that cannot exist. */
class IllegalFormatArgumentIndexException extends IllegalFormatException {
  IllegalFormatArgumentIndexException(int index) {
    super(index == 0 ? "Illegal format argument index = 0" : "Format argument index: (not representable as int)");
  }
}
