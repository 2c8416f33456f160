import java.util.List;

class CapturedVariables {
  void assignedInside(List<Integer> all) {
    int sum = 0;
    all.forEach(n -> sum += n); // error
  }

  void loopCounter() {
    for (int i = 0; i < 3; i++) {
      Runnable action = () -> System.out.println(i); // error
    }
  }

  void assignedLater(String text) {
    new Object() {
      int length() { return text.length(); } // error
    };
    text = "";
  }
}
