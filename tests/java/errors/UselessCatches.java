import java.io.*;

class UselessCatches {
  void neverThrown() {
    try {
      System.out.println();
    } catch (IOException e) { // error
    }
  }

  void alreadyCaught() {
    try {
      new FileReader("a");
    } catch (Exception e) {
    } catch (IOException e) { // error
    }
  }

  void unchecked() {
    try {
    } catch (IllegalStateException e) {
    } catch (Exception e) {
    }
  }
}
