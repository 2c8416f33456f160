class UnreachableCode {
  int afterReturn() {
    return 1;
    return 2; // error
  }

  void afterThrow() {
    throw new IllegalStateException();
    afterThrow(); // error
  }

  void afterJumps(int n) {
    while (n > 0) {
      continue;
      n--; // error
    }
    switch (n) {
      case 1:
        return;
        break; // error
    }
  }

  void afterEndlessLoop() {
    while (true) {}
    afterThrow(); // error
  }

  void neverEntered() {
    while (false) { afterThrow(); } // error
  }

  void afterBothBranches(boolean flag) {
    if (false) return;
    if (flag) return; else return;
    flag = true; // error
  }
}
