import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.Function;
import java.util.stream.*;

/** Pipelines and nested collectors, whose types are all inferred. */
public class StreamInference {
  record Sale(String city, String item, int amount) {}

  public static void main(String[] args) {
    List<Sale> sales = Stream.of("rome,tea,3", "oslo,tea,5", "rome,jam,4", "oslo,tea,1", "bern,egg,9")
        .map(line -> line.split(","))
        .map(fields -> new Sale(fields[0], fields[1], Integer.parseInt(fields[2])))
        .collect(toList());
    Map<String, Long> counts = sales.stream().map(Sale::item).collect(groupingBy(Function.identity(), counting()));
    Map<String, Map<String, Integer>> table = sales.stream().collect(
        groupingBy(Sale::city, TreeMap::new, groupingBy(sale -> sale.item(), summingInt(Sale::amount))));
    System.out.println(counts + " " + table);
    System.out.println(
        sales.stream().collect(groupingBy(sale -> sale.amount() % 2, mapping(Sale::city, toCollection(TreeSet::new)))));
    System.out.println(
        sales.stream().collect(partitioningBy(sale -> sale.amount() > 3, averagingDouble(Sale::amount))).get(true) + 1);
    System.out.println(sales.stream()
            .collect(groupingBy(
                Sale::city, collectingAndThen(maxBy(Comparator.comparingInt(Sale::amount)), best -> best.get().item())))
            .get("rome")
            .toUpperCase());
    LinkedHashMap<String, Long> ranked = counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
        .limit(2)
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new));
    System.out.println(ranked);
    sales.stream().collect(toMap(sale -> sale.city(), sale -> sale.amount(), Integer::sum)).entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(entry -> System.out.print(entry.getKey().charAt(0) + "" + entry.getValue() / 2 + " "));
    System.out.println(
        table.values().stream().map(Map::keySet).flatMap(Collection::stream).distinct().sorted().collect(joining("|")));
    System.out.println(table.entrySet()
            .stream()
            .flatMap(city
                -> city.getValue().entrySet().stream().map(
                    item -> new AbstractMap.SimpleEntry<>(item.getKey(), city.getKey())))
            .collect(groupingBy(Map.Entry::getKey, TreeMap::new, mapping(Map.Entry::getValue, toList())))
            .firstEntry());
    int total = sales.stream().reduce(0, (sum, sale) -> sum + sale.amount(), Integer::sum);
    String[] cities = sales.stream().map(Sale::city).filter(Objects::nonNull).distinct().toArray(String[]::new);
    List<Number> numbers = IntStream.rangeClosed(1, 3).boxed().map(n -> n * n).collect(Collectors.toList());
    System.out.println(total + " " + Arrays.toString(cities) + numbers.stream().mapToDouble(Number::doubleValue).sum());
    System.out.println(
        Arrays.stream(cities).collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).reverse());
    ArrayList<Character> letters =
        "abca".chars().mapToObj(c -> (char) c).collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
    System.out.println(letters + " "
        + Stream.iterate(new long[] {0, 1}, f -> new long[] {f[1], f[0] + f[1]}).skip(50).findFirst().get()[0]);
    System.out.println(StreamSupport.stream(((Iterable<Sale>) sales::iterator).spliterator(), false)
            .mapToInt(Sale::amount)
            .max()
            .orElse(0));
  }
}

/* expected output
{tea=3, egg=1, jam=1} {bern={egg=9}, oslo={tea=6}, rome={tea=3, jam=4}}
{0=[rome], 1=[bern, oslo, rome]}
7.0
JAM
{tea=3, egg=1}
b4 r3 o3 egg|jam|tea
egg=[bern]
22 [rome, oslo, bern]14.0
nrebolsoemor
[a, b, c, a] 12586269025
9
*/
