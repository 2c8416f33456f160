import java.io.*;

class NotThrowable {
  void declared() throws String {} // error

  void use() {
    try {
      throw "text"; // error
    } catch (String e) {} // error
    try (String text = "") {} // error
    try {
      new FileReader("a");
    } catch (FileNotFoundException | IOException e) {} // error
  }
}
