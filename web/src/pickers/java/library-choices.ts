import { io, mapred, mapreduce, type Slot } from './hadoop-names.ts';
import type { JobTypes } from './recipe.ts';

const KEYS_WITH_COMPARATOR = ['Text', 'IntWritable', 'LongWritable', 'FloatWritable', 'DoubleWritable'].map(io);

/** Hadoop's own classes that fit a job and need no further set-up. */
export function libraryClasses(slot: Slot, { api, key, value }: JobTypes): string[] {
  const partition = (name: string): string =>
    api === 'new' ? mapreduce(`lib.partition.${name}`) : mapred(`lib.${name}`);
  const when = (fits: boolean, name: string): string[] => (fits ? [name] : []);
  switch (slot) {
    case 'partitioner':
      return [
        partition('KeyFieldBasedPartitioner'),
        ...when([io('Text'), io('BytesWritable')].includes(key), partition('BinaryPartitioner')),
      ];
    case 'combiner':
      return [
        ...when(api === 'new' && value === io('IntWritable'), mapreduce('lib.reduce.IntSumReducer')),
        ...when(
          value === io('LongWritable'),
          api === 'new' ? mapreduce('lib.reduce.LongSumReducer') : mapred('lib.LongSumReducer'),
        ),
      ];
    case 'sort':
    case 'grouping':
      return [
        ...when(KEYS_WITH_COMPARATOR.includes(key), `${key}.Comparator`),
        ...when(key === io('LongWritable'), `${key}.DecreasingComparator`),
        ...when(key === io('Text'), partition('KeyFieldBasedComparator')),
      ];
  }
}
