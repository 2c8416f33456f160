import java.io.*;

class UnreportedExceptions {
  static int read() throws IOException { return 0; }

  static int field = read(); // error

  void undeclared() {
    read(); // error
    Thread.sleep(1); // error
    new FileReader("a"); // error
    throw new Exception(); // error
  }

  void partly() throws FileNotFoundException {
    read(); // error
  }

  void inHandler() {
    try {
      read();
    } catch (IOException e) {
      throw e; // error
    }
  }

  void closing(Reader reader) {
    try (Reader open = reader) {} // error
  }

  void inLambda() throws IOException {
    Runnable action = () -> read(); // error
  }

  void declared() throws Exception {
    read();
  }
}
