class CyclicInheritance extends CyclicInheritance {} // error
