import java.util.ArrayList;

class Vault {
  private int secret;
  private static class Key {}

  private Vault(int secret) {}
  Vault() {}

  private void open() {}
}

class PrivateAccess extends Vault {
  void use(Vault vault, Object object, ArrayList<String> list) throws Exception {
    vault.secret = 1; // error
    secret = 2; // error
    vault.open(); // error
    new Vault(1); // error
    Vault.Key key; // error
    object.clone(); // error
    list.removeRange(0, 1); // error
    new Math(); // error
    clone();
  }
}
