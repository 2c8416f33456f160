class SyntaxSlips {
  void slip(int a, int b) {
    int sum = a + b // error
    a + b; // error
    System.out.println("a"; // error
    String path = "C:\data"; // error
    long big = 3000000000; // error
    if (a > b) int larger = a; // error
  }

  Slips() {} // error
}
