// Java programs drawn from a seed, with the shapes of control flow that hot code must hand back to the interpreter.

const METHODS = 5;

export function randomProgram(seed: number): string {
  let state = seed;
  const below = (bound: number) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % bound;
  };
  const any = (...choices: (() => string)[]) => (choices[below(choices.length)] as () => string)();
  const oneOf = (...texts: string[]) => texts[below(texts.length)] as string;
  let names = 0;

  const number = (method: number): string =>
    any(
      () => `a * ${below(90)} + b`,
      () => `(int) (w >>> ${below(40)}) ^ (char) a`,
      () => `a / (b % ${3 + below(200)})`,
      () => `values[a & ${oneOf('7', '7', '7', '8')}]`,
      () => `(int) (d * ${below(9)} + Math.sqrt(b & 255))`,
      () => `shape.size(${oneOf('a', 'b')})`,
      () => `(o instanceof Shape ? ((Shape) o).size(b) : o == null ? 1 : o.getClass().getName().length())`,
      () => `("" + b).length() + ${oneOf('o.hashCode() % 2 * 0', '(Integer) o', 'a')}`,
      () => (method + 1 < METHODS ? `m${method + 1 + below(METHODS - method - 1)}(b, a, o)` : 'count++'),
    );
  const condition = () =>
    oneOf(`a % ${2 + below(5)} == 0`, `(b & ${below(64)}) == 0`, 'a < b', 'o != null', 'w % 97 == 3');
  const block = (method: number, depth: number, loops: string[]): string =>
    `{ ${Array.from({ length: 1 + below(3) }, () => statement(method, depth + 1, loops)).join('\n')} }`;

  function statement(method: number, depth: number, loops: string[]): string {
    const inner = () => block(method, depth, loops);
    const loop = (write: (counter: string, body: string) => string) => () => {
      const name = `l${names++}`;
      return `{ int i${name} = 0; ${name}: ${write(`i${name}++ < ${1 + below(3)}`, block(method, depth, [...loops, name]))} }`;
    };
    const simple = [
      () => `${oneOf('a', 'b', 'w', 'd', 'values[b & 7]')} ${oneOf('=', '+=')} ${number(method)};`,
      () => `${oneOf('a', 'b')} += ${number(method)};`,
      () => `o = ${oneOf('null', 'new Square()', 'a', 'new long[b & 63]', '"s" + a', 'shape', 'kept[a & 15]')};`,
      () => `shape = ${oneOf('new Square()', 'new Line()', 'SHAPES[b & 3]')};`,
      () => `kept[b & 15] = o;`,
      () =>
        `if (${condition()}) ${loops.length > 0 ? `${oneOf('break', 'continue')} ${oneOf(...loops)}` : 'return a'};`,
    ];
    if (depth > 2) return any(...simple);
    return any(
      ...simple,
      () => `if (${condition()}) ${inner()} else ${inner()}`,
      () => `switch (a & 3) { case 0: ${inner()} case 1: ${inner()} break; default: ${inner()} }`,
      () => `try ${inner()} catch (RuntimeException e${names++}) ${inner()}`,
      () => `try ${inner()} finally ${inner()}`,
      loop((counter, body) => `while (${counter}) ${body}`),
      loop((counter, body) => `do ${body} while (${counter});`),
    );
  }

  const methods = Array.from(
    { length: METHODS },
    (_, method) => `static int m${method}(int a, int b, Object o) {
      long w = a; double d = b; int[] values = new int[8]; Shape shape = SHAPES[a & 1];
      ${block(method, 0, [])} ${block(method, 0, [])}
      return a + b + (int) w + (int) d + values[3];
    }`,
  );
  return `public class Drawn {
    interface Shape { int size(int n); }
    static class Square implements Shape { public int size(int n) { return n * n; } }
    static class Line implements Shape { public int size(int n) { int sum = 0; while (n++ % 3 != 0) sum += n; return sum; } }
    static final Shape[] SHAPES = {new Square(), new Line(), n -> n >> 1, Math::abs};
    static Object[] kept = new Object[16];
    static int count;
    ${methods.join('\n')}
    public static void main(String[] args) {
      long digest = 0;
      for (int i = 0; i < 8000; i++) {
        try { digest = digest * 31 + m0(i, i * 7919 % 1009, kept[i & 15]); }
        catch (RuntimeException e) { digest += e.getStackTrace()[0].getLineNumber() + e.toString().length(); }
        byte[] garbage = new byte[i % 3000];
        if (i % 1000 == 0) System.out.println(digest + " " + System.nanoTime());
      }
    }
  }`;
}
