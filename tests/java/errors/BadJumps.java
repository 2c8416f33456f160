class BadJumps {
  void jump(int n) {
    if (n == 1) break; // error
    if (n == 2) continue; // error
    while (n == 3) break missing; // error
    block: { continue block; } // error
    while (n == 4) {
      Runnable action = () -> { break; }; // error
    }
    n = switch (n) {
      case 1 -> 1;
      default -> { return; } // error
    };
  }
}
