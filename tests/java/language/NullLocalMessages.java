/** Without debug information, a NullPointerException names a local variable by its place in the frame. */
public class NullLocalMessages {
  void parameter(long wide, String text) {
    text.length();
  }

  static void afterScopes() {
    {
      int gone = 1;
      double alsoGone = gone;
    }
    int index = 0;
    String[] words = {null};
    words[index].length();
  }

  static void inLoop(String[] words) {
    for (String word : words) word.length();
  }

  public static void main(String[] args) {
    Runnable[] actions = {
        () -> new NullLocalMessages().parameter(1, null), () -> afterScopes(), () -> inLoop(new String[1])};
    for (Runnable action : actions) {
      try {
        action.run();
      } catch (NullPointerException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}

/* expected output
Cannot invoke "String.length()" because "<parameter2>" is null
Cannot invoke "String.length()" because "<local1>[<local0>]" is null
Cannot invoke "String.length()" because "<local4>" is null
*/
