class BadOperands {
  void operate(String text, int n, boolean flag, Object object, Integer boxed, Long wide, double real) {
    if (n) {} // error
    while (n = 1) {} // error
    flag = text < "b"; // error
    flag = text == n; // error
    flag = flag == 1; // error
    flag = boxed == wide; // error
    flag = n == null; // error
    flag = !n; // error
    flag = n && flag; // error
    flag = 0 < n < 9; // error
    flag = n & 1 == 0; // error
    text = text - "a"; // error
    n = object + 1; // error
    n += "1"; // error
    real = real << 1; // error
    flag++; // error
    n = n ? 1 : 2; // error
    n = text[0]; // error
    text.length() = 1; // error
    (n + 1)++; // error
    for (char c : text) {} // error
    for (String s : new int[0]) {} // error
    synchronized (n) {} // error
    text += flag;
  }
}
