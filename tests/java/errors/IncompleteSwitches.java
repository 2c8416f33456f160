class IncompleteSwitches {
  enum Color { RED, GREEN }

  void choose(int n, Color color) {
    n = switch (n) { case 1 -> 1; }; // error
    n = switch (color) { case RED -> 1; }; // error
    n = switch (n) {
      case 1 -> 1;
      default -> { n++; } // error
    };
    n = switch (color) { case RED -> 1; case GREEN -> 2; };
  }
}
