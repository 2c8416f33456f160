package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Reads and writes boxed primitives by the name of their type. */
final class Primitives {
  private Primitives() {}

  /** Null if no primitive type has this name. */
  static Class<?> named(String name) {
    return switch (name) {
      case "boolean" -> boolean.class;
      case "byte" -> byte.class;
      case "char" -> char.class;
      case "short" -> short.class;
      case "int" -> int.class;
      case "long" -> long.class;
      case "float" -> float.class;
      case "double" -> double.class;
      case "void" -> void.class;
      default -> null;
    };
  }

  static void write(DataOutput out, Class<?> type, Object value) throws IOException {
    switch (type.getName()) {
      case "boolean" -> out.writeBoolean((Boolean) value);
      case "byte" -> out.writeByte((Byte) value);
      case "char" -> out.writeChar((Character) value);
      case "short" -> out.writeShort((Short) value);
      case "int" -> out.writeInt((Integer) value);
      case "long" -> out.writeLong((Long) value);
      case "float" -> out.writeFloat((Float) value);
      case "double" -> out.writeDouble((Double) value);
      default -> {}
    }
  }

  static Object read(DataInput in, Class<?> type) throws IOException {
    return switch (type.getName()) {
      case "boolean" -> in.readBoolean();
      case "byte" -> in.readByte();
      case "char" -> in.readChar();
      case "short" -> in.readShort();
      case "int" -> in.readInt();
      case "long" -> in.readLong();
      case "float" -> in.readFloat();
      case "double" -> in.readDouble();
      default -> null;
    };
  }
}
