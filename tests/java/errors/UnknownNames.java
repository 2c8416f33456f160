import java.util.List;

class UnknownNames {
  Strng misspelled; // error
  Map<String, String> notImported; // error

  void use(List<String> words, int[] numbers, String text) {
    int total = 0;
    totl = 1; // error
    for (int i = 0; i < 3; i++) total += i;
    total = i; // error
    total = later; // error
    int later = 0;
    total = words.length; // error
    total = numbers.length(); // error
    total = text.length; // error
    total = text.size(); // error
    total = total.intValue(); // error
    system.out.println(); // error
    System.out.printn(); // error
    missing(); // error
    words = new ArrayList<>(); // error
    Object made = String(); // error
    Object type = String; // error
    java.util.Lst<String> qualified; // error
  }

  void thrown() throws IOException {} // error
}
