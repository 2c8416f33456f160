import { io } from './hadoop-names.ts';
import type { KeyPart } from './key-parts.ts';
import { comparison, type JobTypes, numberLiteral, phraseOf, type Recipe, seenNumbers, titleOf } from './recipe.ts';

interface Body {
  readonly comment: string;
  /** They compare the keys `x` and `y`. */
  readonly statements: readonly string[];
  readonly constant?: string;
  readonly helper?: string | undefined;
}

function comparator({ key }: JobTypes, { comment, statements, constant, helper }: Body): Recipe['write'] {
  return (name, use) => `
/** ${comment} */
public static class ${name} extends ${use(io('WritableComparator'))} {
${constant ? `  ${constant}\n\n` : ''}  public ${name}() {
    super(${use(key)}.class, true);
  }

  @Override
  public int compare(${use(io('WritableComparable'))} a, ${use(io('WritableComparable'))} b) {
    ${use(key)} x = (${use(key)}) a, y = (${use(key)}) b;
    ${statements.join('\n    ')}
  }${helper ? `\n${helper}` : ''}
}`;
}

function wholeKeys(types: JobTypes, comment: string, order = 'x.compareTo(y)'): Recipe['write'] {
  return comparator(types, { comment, statements: [`return ${order};`] });
}

const thenByKey = (order: string): string[] => [`int order = ${order};`, 'return order != 0 ? order : x.compareTo(y);'];

function sortByField(types: JobTypes, part: KeyPart, descending: boolean): Recipe {
  const [first, second] = descending ? ['y', 'x'] : ['x', 'y'];
  return {
    idea: descending ? 'fieldDescending' : 'field',
    field: part.field,
    name: `SortBy${titleOf(part)}${descending ? 'Descending' : ''}`,
    write: comparator(types, {
      comment: `Sorts by ${phraseOf(part)}, ${descending ? 'largest' : 'smallest'} first, then by the whole key.`,
      statements: thenByKey(comparison(part, part.of(first), part.of(second))),
      helper: part.helper,
    }),
  };
}

function sortAsNumber(types: JobTypes, part: KeyPart): Recipe {
  const write = comparator(types, {
    comment: `Sorts by ${phraseOf(part)} as a number, so that 9 comes before 10. Other text comes last.`,
    statements: thenByKey(`Double.compare(number(${part.of('x')}), number(${part.of('y')}))`),
    helper: `${part.helper ? `${part.helper}\n` : ''}
  private static double number(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }`,
  });
  return { idea: 'numeric', field: part.field, name: `Sort${titleOf(part)}AsNumber`, write };
}

export function sortRecipes(types: JobTypes): Recipe[] {
  const fields = types.parts.filter(({ field }) => field !== null);
  const own = 'Return a negative number if x comes first, a positive one if y does, and 0 if they tie.';
  return [
    { idea: 'ascending', name: 'SortAscending', write: wholeKeys(types, 'Sorts the smallest key first.') },
    {
      idea: 'descending',
      name: 'SortDescending',
      write: wholeKeys(types, 'Sorts the largest key first.', 'y.compareTo(x)'),
    },
    ...types.parts.filter(({ type }) => type === 'String').map((part) => sortAsNumber(types, part)),
    ...fields.flatMap((part) => [sortByField(types, part, false), sortByField(types, part, true)]),
    { idea: 'own', name: 'MySortComparator', write: wholeKeys(types, own) },
  ];
}

function groupByField(types: JobTypes, part: KeyPart): Recipe {
  const write = comparator(types, {
    comment: `Neighbours share a reduce() call if they agree in ${phraseOf(part)}.`,
    statements: [`return ${comparison(part, part.of('x'), part.of('y'))};`],
    helper: part.helper,
  });
  return { idea: 'field', field: part.field, name: `GroupBy${titleOf(part)}`, write };
}

function groupByPrefix(types: JobTypes, part: KeyPart): Recipe {
  const write = comparator(types, {
    comment: `Neighbours share a reduce() call if ${phraseOf(part)} starts alike.`,
    constant: 'private static final int LENGTH = 1;',
    statements: [`return prefix(${part.of('x')}).compareTo(prefix(${part.of('y')}));`],
    helper: `
  private static String prefix(String text) {
    return text.substring(0, Math.min(LENGTH, text.length()));
  }`,
  });
  return { idea: 'prefix', field: part.field, name: `GroupBy${titleOf(part)}Prefix`, write };
}

/** A round width that cuts the values seen into about two ranges. */
function rangeWidth(part: KeyPart): number {
  const seen = seenNumbers(part);
  const half = Math.max(((seen.at(-1) ?? 20) - (seen[0] ?? 0)) / 2, 2);
  const power = 10 ** Math.floor(Math.log10(half));
  return power * ([1, 2, 5].find((factor) => factor * power >= half) ?? 10);
}

function groupByRange(types: JobTypes, part: KeyPart): Recipe {
  const range = (key: string): string => `Math.floor(${part.of(key)} / WIDTH)`;
  const write = comparator(types, {
    comment: `Neighbours share a reduce() call if ${phraseOf(part)} lies in the same range.`,
    constant: `private static final double WIDTH = ${numberLiteral(rangeWidth(part))};`,
    statements: [`return Double.compare(${range('x')}, ${range('y')});`],
  });
  return { idea: 'range', field: part.field, name: `GroupBy${titleOf(part)}Range`, write };
}

export function groupingRecipes(types: JobTypes): Recipe[] {
  const { parts } = types;
  return [
    { idea: 'wholeKey', name: 'GroupByWholeKey', write: wholeKeys(types, 'Only equal keys share a reduce() call.') },
    ...parts.filter(({ field }) => field !== null).map((part) => groupByField(types, part)),
    ...parts.filter(({ type, helper }) => type === 'String' && !helper).map((part) => groupByPrefix(types, part)),
    ...parts.filter(({ type }) => type !== 'String').map((part) => groupByRange(types, part)),
    {
      idea: 'own',
      name: 'MyGroupingComparator',
      write: wholeKeys(types, 'Return 0 if the neighbours x and y should share a reduce() call.'),
    },
  ];
}
