import type { Use } from './driver-edit.ts';
import { io, mapred, NUMBER_WRITABLES, ofApi } from './hadoop-names.ts';
import type { JobTypes, Recipe } from './recipe.ts';

/** The words in which the two APIs differ inside `reduce`. */
interface Dialect {
  readonly use: Use;
  readonly forEachValue: (statement: string) => string[];
  readonly emit: (value: string) => string;
}

function combiner(types: JobTypes, comment: string, body: (dialect: Dialect) => string[]): Recipe['write'] {
  return (name, use) => {
    const [key, value] = [use(types.key), use(types.value)];
    const base = `${use(ofApi(types.api, 'Reducer'))}<${key}, ${value}, ${key}, ${value}>`;
    const failure = use('java.io.IOException');
    const isNew = types.api === 'new';
    const loop = isNew
      ? [`for (${value} value : values) {`]
      : ['while (values.hasNext()) {', `  ${value} value = values.next();`];
    const statements = body({
      use,
      forEachValue: (statement) => [...loop, `  ${statement}`, '}'],
      emit: (result) => `${isNew ? 'context.write' : 'output.collect'}(key, ${result});`,
    });
    const signature = isNew
      ? `protected void reduce(${key} key, Iterable<${value}> values, Context context)
      throws ${failure}, InterruptedException`
      : `public void reduce(${key} key, ${use('java.util.Iterator')}<${value}> values,
      ${use(mapred('OutputCollector'))}<${key}, ${value}> output, ${use(mapred('Reporter'))} reporter) throws ${failure}`;
    return `
/** ${comment} */
public static class ${name} extends ${isNew ? base : `${use(mapred('MapReduceBase'))} implements ${base}`} {
  @Override
  ${signature} {
    ${statements.join('\n    ')}
  }
}`;
  };
}

function sum(types: JobTypes, primitive: string): Recipe {
  const write = combiner(types, "Replaces a key's values by their sum.", ({ use, forEachValue, emit }) => [
    `${primitive} sum = 0;`,
    ...forEachValue('sum += value.get();'),
    emit(`new ${use(types.value)}(sum)`),
  ]);
  return { idea: 'sum', name: 'CombineSum', write };
}

function extreme(types: JobTypes, idea: 'min' | 'max'): Recipe {
  const copy = types.value === io('Text') ? 'value' : 'value.get()';
  const comment = `Keeps the ${idea === 'min' ? 'smallest' : 'largest'} of a key's values. Hadoop reuses them, hence the copy.`;
  const write = combiner(types, comment, ({ use, forEachValue, emit }) => [
    `${use(types.value)} ${idea} = null;`,
    ...forEachValue(
      `if (${idea} == null || value.compareTo(${idea}) ${idea === 'min' ? '<' : '>'} 0) ${idea} = new ${use(types.value)}(${copy});`,
    ),
    emit(idea),
  ]);
  return { idea, name: idea === 'min' ? 'CombineMin' : 'CombineMax', write };
}

export function combinerRecipes(types: JobTypes): Recipe[] {
  const primitive = NUMBER_WRITABLES.get(types.value);
  const own = combiner(
    types,
    'Write fewer records that mean the same to the reducer. Hadoop may run this any number of times.',
    ({ forEachValue, emit }) => forEachValue(emit('value')),
  );
  return [
    ...(primitive ? [sum(types, primitive)] : []),
    ...(primitive || types.value === io('Text') ? [extreme(types, 'min'), extreme(types, 'max')] : []),
    { idea: 'own', name: 'MyCombiner', write: own },
  ];
}
