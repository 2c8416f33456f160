import java.io.IOException;
import java.util.Iterator;

class WrongOverride {
  static class Base<K> {
    protected void reduce(K key, Iterable<K> values) {}
    public void visible() {}
    int result() { return 0; }
    void quiet() {}
    final void fixed() {}
    static void shared() {}
    void own() {}
  }

  static class Annotated extends Base<String> {
    @Override // error
    protected void reduce(String key, Iterator<String> values) {}

    @Override // error
    public void Visible() {}

    @Override // error
    public boolean equals(Annotated other) { return true; }

    @Override
    public void reduce(String key, Iterable<String> values) {}
  }

  static class Incompatible extends Base<String> {
    void visible() {} // error
    long result() { return 0; } // error
    void quiet() throws IOException {} // error
    void fixed() {} // error
    void shared() {} // error
    static void own() {} // error
    String toString() { return ""; } // error
  }

  static class Clash extends Base<String> {
    protected void reduce(Object key, Iterable<Integer> values) {} // error
  }

  static class Task implements Runnable {
    void run() {} // error
  }
}
