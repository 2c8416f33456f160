class LossyConversions {
  int narrow(long wide, double real, int n, byte small) {
    int fromLong = wide; // error
    int fromDouble = real * 2; // error
    float fromLiteral = 1.5; // error
    byte tooLarge = 128; // error
    char negative = -1; // error
    char fromVariable = n; // error
    char fromByte = small; // error
    small = small + 1; // error
    int[] array = new int[wide]; // error
    array[real] = 1; // error
    int rounded = Math.round(real); // error
    small += 1000;
    byte fits = 127;
    return wide; // error
  }
}
