class UnassignedVariables {
  void read(boolean flag, int[] all, String text) {
    int never;
    System.out.println(never); // error
    int sum;
    for (int n : all) sum += n; // error
    int oneBranch;
    if (flag) oneBranch = 1;
    oneBranch++; // error
    int inLoop;
    while (flag) inLoop = 1;
    all[0] = inLoop; // error
    int inTry;
    try {
      inTry = Integer.parseInt(text);
    } catch (NumberFormatException e) {
    }
    all[0] = inTry; // error
    int inSwitch;
    switch (all[0]) {
      case 1: inSwitch = 1;
    }
    all[0] = inSwitch; // error
    int shortCircuit;
    if (flag || (shortCircuit = 1) > 0) all[0] = shortCircuit; // error
    int itself = itself + 1; // error
    int captured;
    Runnable action = () -> System.out.println(captured); // error
  }
}
