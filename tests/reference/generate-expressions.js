// `node --import tsx tests/reference/generate-expressions.js SEED [COUNT]` prints a Java test of random expressions:
// every operator, cast and box, over constants and over variables that the expressions themselves change.

import { Random } from '../support/random.ts';

const [seed = 1, count = 300] = process.argv.slice(2).map(Number);
const random = new Random(seed);
const pick = random.pick.bind(random);
const PER_METHOD = 50;
const DEPTH = 4;

const LITERALS = {
  byte: ['(byte) -128', '(byte) 127', '(byte) 5'],
  short: ['(short) -32768', '(short) 300'],
  char: ["'a'", "'\\uffff'", "'\\0'"],
  int: ['0', '1', '-1', '7', '33', '0x7fffffff', '-2147483648'],
  long: ['0L', '65L', '-3L', '0x7fffffffffffffffL', '1L << 63'],
  float: ['0f', '-0f', '0.1f', '3e38f', 'Float.NaN', '16777217f'],
  double: ['0.0', '-2.5', '1e19', '4.9e-324', 'Double.NEGATIVE_INFINITY'],
};
/** @typedef {keyof typeof LITERALS} Primitive */
/** @type {Primitive[]} */
const INTEGERS = ['byte', 'short', 'char', 'int', 'long'];
/** @type {Primitive[]} */
const NUMBERS = [...INTEGERS, 'float', 'double'];
const BOXES = {
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
};

/** @param {Primitive[]} types */
function variable(types) {
  const type = pick(types);
  return pick([`${type}Local`, `${type}Field`, `${type}Array[index++ & 1]`]);
}

/**
 * @param {Primitive[]} types
 * @param {number} depth
 * @returns {string}
 */
function number(types, depth) {
  const inner = (of = types) => number(of, depth - 1);
  if (depth === 0) return pick([`(${pick(LITERALS[pick(types)])})`, variable(types), `${pick(types)}Box`]);
  const form = pick([
    () => `${inner()} ${pick(['+', '-', '*', '/', '%'])} ${inner()}`,
    () => `${inner(INTEGERS)} ${pick(['&', '|', '^', '<<', '>>', '>>>'])} ${inner(INTEGERS)}`,
    () => `(${pick(types)}) +${inner(NUMBERS)}`,
    () => `${pick(['-', '+'])} ${inner()}`,
    () => `~${inner(INTEGERS)}`,
    () => `${condition(depth - 1)} ? ${inner()} : ${inner()}`,
    () => `${variable(types)} ${pick(['+=', '-=', '*=', '/=', '%='])} ${inner(NUMBERS)}`,
    () => `${variable(INTEGERS)} ${pick(['&=', '^=', '<<=', '>>=', '>>>='])} ${inner(INTEGERS)}`,
    () => pick([`++${variable(types)}`, `${variable(types)}--`, `${pick(types)}Box++`]),
    () => number(types, 0),
  ]);
  return `(${form()})`;
}

/**
 * @param {number} depth
 * @returns {string}
 */
function condition(depth) {
  if (depth > 0 && random.below(2) === 0) {
    return `(${condition(depth - 1)} ${pick(['&&', '||', '^', '&', '=='])} ${pick(['', '!'])}${condition(depth - 1)})`;
  }
  // The + unboxes, as two boxes of different classes cannot be compared.
  return `(+${number(NUMBERS, depth)} ${pick(['<', '<=', '>', '>=', '==', '!='])} ${number(NUMBERS, depth)})`;
}

/** @param {(type: Primitive, value: string) => string} declare */
const declarations = (declare) => NUMBERS.map((type) => declare(type, pick(LITERALS[type]))).join('\n');

function method(/** @type {number} */ index) {
  const expression = () =>
    pick([number(NUMBERS, DEPTH), condition(DEPTH - 2), `${number(NUMBERS, 1)} + "" + ${number(NUMBERS, 2)}`]);
  const statement = () => `    try { show(${expression()}); } catch (ArithmeticException e) { show(e.getMessage()); }`;
  return `  static void part${index}() {
${declarations((type, value) => `    ${type} ${type}Local = ${value};\n    ${BOXES[type]} ${type}Box = ${value};`)}
${Array.from({ length: PER_METHOD }, statement).join('\n')}
  }
`;
}

const parts = Array.from({ length: Math.ceil(count / PER_METHOD) }, (_, index) => index);
console.log(`/** From tests/reference/generate-expressions.js, with seed ${seed}. */
public class GeneratedExpressions {
  static int index;
${declarations((type, value) => `  static ${type} ${type}Field = ${value};\n  static ${type}[] ${type}Array = {${value}, 3};`)}

  static void show(Object value) {
    StringBuilder text = new StringBuilder();
    for (char c : value.toString().toCharArray()) text.append(c < '-' || c > '~' ? "<" + (int) c + ">" : c);
    System.out.println(value.getClass().getSimpleName() + " " + text);
  }

${parts.map(method).join('\n')}
  public static void main(String[] args) {
${parts.map((index) => `    part${index}();`).join('\n')}
  }
}`);
