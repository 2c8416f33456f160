class AssignedFinals {
  static final int LIMIT = 1;
  final int field = 1;

  void assign(int[] array) {
    LIMIT = 2; // error
    field++; // error
    this.field = 3; // error
    final int local = 1;
    local += 1; // error
    array.length = 0; // error
    Integer.MAX_VALUE = 0; // error
  }
}
