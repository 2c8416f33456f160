class MissingReturn {
  int empty() {
  } // error

  int oneBranch(int n) {
    if (n > 0) return 1;
    else if (n <= 0) return 2;
  } // error

  int inLoop(int[] all) {
    for (int n : all) return n;
  } // error

  int brokenLoop() {
    while (true) {
      break;
    }
  } // error

  int caught(String text) {
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException e) {
      e.printStackTrace();
    }
  } // error

  int noDefault(int n) {
    switch (n) {
      case 1: return 1;
    }
  } // error

  int endless() {
    for (;;) {}
  }
}
