class BadSwitches {
  enum Color { RED }

  void choose(int n, String text, Color color, int variable, byte small) {
    switch (n) {
      case 1:
      case 1: // error
      case variable: // error
      case "2": // error
      default:
      default: // error
    }
    switch (text) {
      case 'a': // error
    }
    switch (color) {
      case BLUE: // error
    }
    switch (small) {
      case 200: // error
    }
  }
}
