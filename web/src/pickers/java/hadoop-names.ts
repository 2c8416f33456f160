export type Api = 'new' | 'old';

export const SLOTS = ['partitioner', 'sort', 'combiner', 'grouping'] as const;
/** A place in a job for a class that a picker chooses. */
export type Slot = (typeof SLOTS)[number];

export const io = (name: string): string => `org.apache.hadoop.io.${name}`;
export const mapreduce = (name: string): string => `org.apache.hadoop.mapreduce.${name}`;
export const mapred = (name: string): string => `org.apache.hadoop.mapred.${name}`;
export const ofApi = (api: Api, name: string): string => (api === 'new' ? mapreduce(name) : mapred(name));

export const SETTERS: Record<Slot, Record<Api, string>> = {
  partitioner: { new: 'setPartitionerClass', old: 'setPartitionerClass' },
  sort: { new: 'setSortComparatorClass', old: 'setOutputKeyComparatorClass' },
  combiner: { new: 'setCombinerClass', old: 'setCombinerClass' },
  grouping: { new: 'setGroupingComparatorClass', old: 'setOutputValueGroupingComparator' },
};

/** The primitive type that `get()` returns. */
export const NUMBER_WRITABLES: ReadonlyMap<string, string> = new Map([
  [io('ByteWritable'), 'byte'],
  [io('ShortWritable'), 'short'],
  [io('IntWritable'), 'int'],
  [io('VIntWritable'), 'int'],
  [io('LongWritable'), 'long'],
  [io('VLongWritable'), 'long'],
  [io('FloatWritable'), 'float'],
  [io('DoubleWritable'), 'double'],
]);

export function simpleName(name: string): string {
  return name.slice(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
}

/** Splits a library class's name, whose first capital starts the top-level class. */
export function splitLibraryName(name: string): { package: string; path: string } {
  const start = name.search(/(?<=\.)[A-Z]/);
  return { package: name.slice(0, Math.max(start - 1, 0)), path: name.slice(Math.max(start, 0)) };
}
