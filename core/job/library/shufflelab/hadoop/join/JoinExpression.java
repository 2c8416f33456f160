package shufflelab.hadoop.join;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/** A parsed join such as inner(tbl(Format,"a"),tbl(Format,"b")). A table has a format and a path, a join has parts. */
public record JoinExpression(String operator, List<JoinExpression> parts, Class<?> format, String path) {
  public static final String PROPERTY = "mapreduce.join.expr";
  public static final String COMPARATOR = "mapreduce.join.keycomparator";

  public static JoinExpression of(Configuration conf) throws IOException {
    String text = conf.get(PROPERTY);
    if (text == null) throw new IOException("Expression is null");
    Deque<String> tokens = new ArrayDeque<>();
    for (Matcher token = Pattern.compile("\"[^\"]*\"|[(),]|[^\\s(),\"]+").matcher(text); token.find();) {
      tokens.add(token.group());
    }
    JoinExpression expression = parse(tokens, conf);
    if (!tokens.isEmpty()) throw new IOException("Missing ')'");
    return expression;
  }

  public static String table(Class<?> format, Object path) {
    return "tbl(" + format.getName() + ",\"" + path + "\")";
  }

  public static String join(String operator, Class<?> format, Object[] paths) {
    StringJoiner text = new StringJoiner(",", operator + "(", ")");
    for (Object path : paths) text.add(table(format, path));
    return text.toString();
  }

  public boolean isTable() {
    return format != null;
  }

  private static JoinExpression parse(Deque<String> tokens, Configuration conf) throws IOException {
    String operator = String.valueOf(tokens.poll());
    if (conf.get("mapreduce.join.define." + operator) != null) {
      throw new IOException("ShuffleLab has only the joins inner, outer and override, and cannot run " + operator);
    }
    if (!List.of("tbl", "inner", "outer", "override").contains(operator)) {
      throw new IOException("No nodetype for " + operator);
    }
    expect(tokens, "(", "Identifier expected");
    if (operator.equals("tbl")) return parseTable(tokens);
    List<JoinExpression> parts = new ArrayList<>();
    parts.add(parse(tokens, conf));
    while (!tokens.isEmpty() && !tokens.peek().equals(")")) {
      expect(tokens, ",", "Expected ','");
      parts.add(parse(tokens, conf));
    }
    expect(tokens, ")", "Missing ')'");
    return new JoinExpression(operator, parts, null, null);
  }

  private static JoinExpression parseTable(Deque<String> tokens) throws IOException {
    String format = String.valueOf(tokens.poll());
    expect(tokens, ",", "Parse error");
    String path = String.valueOf(tokens.poll());
    if (!path.startsWith("\"")) throw new IOException("Expected quoted string");
    expect(tokens, ")", "Missing ')'");
    try {
      return new JoinExpression("tbl", null, Class.forName(format), path.substring(1, path.length() - 1));
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  private static void expect(Deque<String> tokens, String token, String complaint) throws IOException {
    if (!token.equals(tokens.poll())) throw new IOException(complaint);
  }
}
