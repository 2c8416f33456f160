class UnknownParameters {
  interface Sink {
    void write(String text);
  }

  static class Orphan extends Missing {} // error

  static void use(Class<? extends Sink> type) {
    use(Orphan.class);
  }

  // Only the unknown type is a mistake: these methods neither repeat nor override each other.
  static class Row implements Sink {
    void write(Statement statement) throws Exception {} // error

    public void write(String text) {}

    private void write(Results results) {} // error
  }
}
