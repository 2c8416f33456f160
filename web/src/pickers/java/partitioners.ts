import type { Use } from './driver-edit.ts';
import { mapred, ofApi } from './hadoop-names.ts';
import type { KeyPart } from './key-parts.ts';
import { comparison, type JobTypes, numberLiteral, phraseOf, type Recipe, seenNumbers, titleOf } from './recipe.ts';

/** Enough to share out evenly over the reducers of a tutorial, and few enough to read. */
const MAX_RANGES = 12;

interface Body {
  readonly comment: string;
  readonly statements: readonly string[];
  readonly constant?: string;
  readonly helper?: string | undefined;
}

function partitioner({ api, key, value }: JobTypes, body: (use: Use) => Body): Recipe['write'] {
  return (name, use) => {
    const { comment, statements, constant, helper } = body(use);
    const base = `${use(ofApi(api, 'Partitioner'))}<${use(key)}, ${use(value)}>`;
    return `
/** ${comment} */
public static class ${name} extends ${api === 'new' ? base : `${use(mapred('MapReduceBase'))} implements ${base}`} {
${constant ? `  ${constant}\n\n` : ''}  @Override
  public int getPartition(${use(key)} key, ${use(value)} value, int reducers) {
    ${statements.join('\n    ')}
  }${helper ? `\n${helper}` : ''}
}`;
  };
}

const modulo = (hash: string): string => `return (${hash} & Integer.MAX_VALUE) % reducers;`;

function byHash(types: JobTypes): Recipe {
  const fields = types.parts.filter(({ field }) => typeof field === 'string').map((part) => part.of('key'));
  const write = partitioner(types, (use) => ({
    comment: 'Spreads the keys over the reducers by their hash.',
    statements: [
      modulo(fields.length > 0 ? `${use('java.util.Objects')}.hash(${fields.join(', ')})` : 'key.hashCode()'),
    ],
  }));
  return { idea: 'hash', name: 'PartitionByHash', write };
}

function byField(types: JobTypes, part: KeyPart): Recipe {
  const value = part.of('key');
  const statement = {
    String: modulo(`${value}.hashCode()`),
    long: `return (int) Math.floorMod((long) ${value}, (long) reducers);`,
    double: modulo(`Double.toString(${value}).hashCode()`),
  }[part.type];
  const comment = `Sends records to one reducer if they agree in ${phraseOf(part)}.`;
  const write = partitioner(types, () => ({ comment, statements: [statement], helper: part.helper }));
  return { idea: 'field', field: part.field, name: `PartitionBy${titleOf(part)}`, write };
}

function rangeStarts(part: KeyPart): string[] {
  const isText = part.type === 'String';
  const seen = isText ? [...new Set(part.seen)].sort() : seenNumbers(part);
  const guessed = isText ? [...'acegikmoqsuw'] : [0, 10, 20, 30, 40, 50, 60, 70, 80, 90];
  const values: readonly (string | number)[] = seen.length > 1 ? seen : guessed;
  const step = Math.ceil(values.length / MAX_RANGES);
  return values
    .filter((_, index) => index % step === 0)
    .map((value) => (typeof value === 'number' ? numberLiteral(value) : JSON.stringify(value)));
}

function byRange(types: JobTypes, part: KeyPart): Recipe {
  const write = partitioner(types, () => ({
    comment: `Cuts ${phraseOf(part)} into ranges, and gives each reducer a run of neighbouring ones.`,
    constant: `private static final ${part.type}[] STARTS = {${rangeStarts(part).join(', ')}};`,
    statements: [
      'int range = STARTS.length - 1;',
      `while (range > 0 && ${comparison(part, part.of('key'), 'STARTS[range]')} < 0) range--;`,
      'return range * reducers / STARTS.length;',
    ],
    helper: part.helper,
  }));
  return { idea: 'range', field: part.field, name: `PartitionBy${titleOf(part)}Range`, write };
}

function byFirstLetter(types: JobTypes, part: KeyPart): Recipe {
  const write = partitioner(types, () => ({
    comment: `Sends records to one reducer if ${phraseOf(part)} starts with the same letter.`,
    statements: [
      `String text = ${part.of('key')};`,
      'return text.isEmpty() ? 0 : Character.toLowerCase(text.charAt(0)) % reducers;',
    ],
  }));
  return { idea: 'firstLetter', field: part.field, name: `PartitionBy${titleOf(part)}FirstLetter`, write };
}

export function partitionerRecipes(types: JobTypes): Recipe[] {
  const { parts } = types;
  const own = partitioner(types, () => ({
    comment: 'Return the number of the reducer for a record, from 0 to reducers - 1.',
    statements: ['return 0;'],
  }));
  return [
    byHash(types),
    ...parts.filter(({ field }) => field !== null).map((part) => byField(types, part)),
    ...parts.map((part) => byRange(types, part)),
    ...parts.filter(({ type, helper }) => type === 'String' && !helper).map((part) => byFirstLetter(types, part)),
    { idea: 'own', name: 'MyPartitioner', write: own },
  ];
}
