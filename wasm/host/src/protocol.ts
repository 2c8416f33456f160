// The JSON that crosses between the engine (core/job/json.h) and its host. Indexes count from 0; lines and columns
// from 1. A field that does not apply is null, never absent. File paths are absolute, as the file system sees them.

import type { Finding } from './findings.ts';

// ---- Compiling

/** Columns are in UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

export interface SourceRange {
  file: string;
  begin: Position;
  end: Position;
}

export interface Diagnostic extends SourceRange {
  message: string;
  /** Qualified names, any of which would cure the error if imported. */
  imports: string[];
  /** The program may be right: it uses something of Java or Hadoop that ShuffleLab lacks. */
  unsupported: boolean;
}

/** Types are written in full. core/java/compiler/outline.h explains each field. */
export interface Outline {
  files: OutlineFile[];
  classes: OutlineClass[];
  calls: OutlineCall[];
}

export interface OutlineFile {
  path: string;
  package: string;
  packageRange: SourceRange | null;
  imports: { name: string; range: SourceRange }[];
}

export interface OutlineClass {
  name: string;
  binaryName: string;
  /** The bits of core/java/common/modifiers.h. */
  modifiers: number;
  range: SourceRange;
  supertypes: { name: string; arguments: string[] }[];
  fields: OutlineMember[];
  methods: OutlineMember[];
}

export interface OutlineMember {
  name: string;
  type: string;
  parameters: string[];
  modifiers: number;
  range: SourceRange;
  overrides: boolean;
}

export interface OutlineCall {
  owner: string;
  method: string;
  enclosingClass: string;
  range: SourceRange;
  receiver: SourceRange | null;
  statement: SourceRange;
  wholeStatement: boolean;
  arguments: OutlineArgument[];
}

export interface OutlineArgument {
  range: SourceRange;
  type: string;
  classLiteral: string;
  constant: string | null;
}

export interface CompileResult {
  errors: Diagnostic[];
  /** Binary names. */
  mainClasses: string[];
  outline: Outline | null;
}

export interface Place extends Position {
  file: string;
}

/** What a name refers to. */
export interface Declaration {
  /** Of the name that was asked about. */
  range: SourceRange;
  /** As Java would declare it. */
  text: string;
  /** Null for the library's. */
  definition: SourceRange | null;
}

export interface Completion {
  kind: 'variable' | 'field' | 'method' | 'class' | 'package';
  name: string;
  /** A method's, in their parentheses. */
  parameters: string;
  /** A type, or a class's package. */
  detail: string;
  /** What must be imported for the name to mean this; empty if nothing. */
  import: string;
}

/** A source without what a web page added to it. core/java/syntax/cleanup.h explains each field. */
export interface CleanedSource {
  text: string;
  byteOrderMark: boolean;
  lineNumbers: number;
  spaces: number;
  spacesInLiterals: number;
  /** What was done, in English; empty if nothing was. */
  summary: string;
}

// ---- Running

/**
 * Makes `path`, and all below it, another name for `target`. `path` is written as a program would write it:
 * "hdfs://host/user/in", "D:\in", "in". Relative paths start at the working directory. The longest match wins.
 */
export interface PathBinding {
  path: string;
  target: string;
}

/** core/job/options.h explains each option and gives its default. */
export interface RunOptions {
  oneJvm?: boolean;
  splitBytes?: number;
  reducers?: number;
  combinerRuns?: number;
  tieOrder?: 'hadoop' | 'reversed' | 'shuffled';
  reuseObjects?: boolean;
  /** `Text.getBytes` gives an array of the text's own length. */
  exactTextBytes?: boolean;
  /** If set, the options from `splitBytes` to here hold for this job alone, counted from 0. */
  variedJob?: number;
  seed?: number;
  startMillis?: number;
  /** The most records that one task's trace shows; less in a job with many tasks. The default, 0, is no trace. */
  traceRecords?: number;
  stepBudget?: number;
  hotHeat?: number;
}

export interface RunRequest {
  mainClass: string;
  arguments: string[];
  bindings?: PathBinding[];
  /** If set, a job's input path that does not exist is bound to this. */
  fallbackInput?: string;
  options?: RunOptions;
}

export type TaskKind = 'map' | 'reduce';

export interface TaskOrder {
  /** Unique in the run; a retry keeps it. */
  id: number;
  job: number;
  kind: TaskKind;
  index: number;
  /** Of input: a measure of the work. */
  bytes: number;
  /** The task's input is these ranges of other tasks' output buffers, end to end. */
  inputs: { task: number; begin: number; end: number }[];
}

export interface RunProgress {
  /** The number of jobs submitted so far. The other fields are about the last of them. */
  job: number;
  maps: number;
  mapsDone: number;
  reduces: number;
  reducesDone: number;
}

// ---- Results

/** What `--report` writes. */
export interface Report {
  /** The first failed task's exception. */
  error: string | null;
  /** One object per job, keyed by "group label/counter label". */
  counters: Record<string, number>[];
  /** Of a run, what explains its failure; of a check, all that was found. */
  findings: Finding[];
}

export interface RunResult {
  exitStatus: number;
  /** What ended the driver, if not a return or System.exit. A task's failure is in its own report. */
  failure: Failure | null;
  jobs: JobReport[];
  /** In order: the driver's text, and each job's tasks' text where the driver waited for it. */
  console: ConsoleChunk[];
  /** More was printed than `console` keeps. */
  consoleCut: boolean;
  /** Input paths that did not exist, as the program wrote them out: each can be a PathBinding's `path`. */
  missingInputs: string[];
  /** What `fallbackInput` was bound to. */
  automaticBindings: PathBinding[];
}

export interface ConsoleChunk {
  /** A task's id; null for the driver. */
  task: number | null;
  stream: 'out' | 'err';
  text: string;
}

export interface JobReport {
  name: string;
  succeeded: boolean;
  oldMapApi: boolean;
  oldReduceApi: boolean;
  /** Where the driver submitted it. */
  source: SourceLine | null;
  outputPath: string | null;
  classes: JobClasses;
  /** The job's configuration, by name. */
  settings: { name: string; value: string }[];
  maps: TaskReport[];
  /** Empty in a map-only job. With just one, the partitioner is never called. */
  reduces: TaskReport[];
  /** In the order that Hadoop prints them. */
  counters: Counter[];
}

/** Binary names, defaults included. */
export interface JobClasses {
  inputFormat: string;
  mapper: string;
  mapOutputKey: string;
  mapOutputValue: string;
  partitioner: string;
  /** Null: the key class's own order. */
  sortComparator: string | null;
  combiner: string | null;
  /** Null: the sort order. */
  combinerGroupingComparator: string | null;
  /** Null: the sort order. */
  groupingComparator: string | null;
  reducer: string;
  outputKey: string;
  outputValue: string;
  outputFormat: string;
}

export interface Counter {
  group: string;
  name: string;
  groupLabel: string;
  label: string;
  value: number;
}

export interface Volume {
  records: number;
  bytes: number;
}

export interface TaskReport {
  /** As in its TaskOrder. */
  id: number;
  kind: TaskKind;
  index: number;
  state: 'not-run' | 'succeeded' | 'failed';
  attempts: number;
  split: Split | null;
  /** A map's records read and its split's length, or all that was shuffled to a reducer. */
  input: Volume;
  /** A map's segments, after combining; or the records and bytes written to files. */
  output: Volume;
  /** The files that it committed. */
  files: { path: string; bytes: number }[];
  counters: Counter[];
  failure: Failure | null;
  /** A failed task's trace holds all that happened before the failure. */
  trace: TaskTrace | null;
}

export interface Split {
  description: string;
  /** Null unless it is a FileSplit. */
  file: string | null;
  start: number;
  length: number;
}

export interface Failure {
  kind: 'exception' | 'out-of-steps' | 'exit' | 'limit' | 'commit' | 'worker-lost' | 'internal';
  /** For an exception, as Hadoop logs it: "java.io.IOException: Illegal partition for a (-1)". */
  message: string;
  /** The exception's causes, outermost first. */
  causes: string[];
  /** Innermost first; of the deepest cause that passes through the user's code. */
  stack: Frame[];
  /** The record that a mapper was working on. */
  input: InputRecord | null;
  /** The key that a reducer or combiner was working on. */
  key: Shown;
}

export interface Frame {
  className: string;
  method: string;
  file: string;
  line: number;
  /** Not the user's code. */
  library: boolean;
}

/** The innermost line of the user's code. `method` is like "Parse.map". */
export interface SourceLine {
  file: string;
  line: number;
  method: string;
}

// ---- The trace

/** A key or value: its toString, or "year=1950, degrees=31" if it has none, cut if long. Null for NullWritable. */
export type Shown = string | null;

/**
 * The records that a trace shows: a range of MapRecord ids, of MergedRecord ids, or in a map-only job of InputRecord
 * indexes. Replaying a task with another window shows others.
 */
export interface TraceWindow {
  first: number;
  count: number;
  /**
   * Only in a replay's request: starts the window at the first record with this key, or at the one that has this
   * position in the Segment that passes between the task and its `peer`. The trace's count is 0 if there is none.
   * A map seeks a key from `first` on.
   */
  seek?: { key: string } | { peer: number; position: number };
}

/**
 * A record's path is: inputs -> records -> spills[].sorted -> combinerRuns[].grouped and calls -> records (the
 * combiner's) -> segments[].placed; then in the reducer: merged -> grouped and calls -> outputs. A map-only task has
 * just inputs and outputs. Lists of records hold only what the window's records touch; volumes always count them all.
 */
export interface TaskTrace {
  window: TraceWindow;
  /** No record was left out. */
  complete: boolean;

  inputs: InputRecord[];
  /** What the mapper and the combiner wrote, by ascending id. */
  records: MapRecord[];
  spills: Spill[];
  combinerRuns: CombinerRun[];
  /** The map's output: one for each partition that has records, ascending. */
  segments: Segment[];

  merged: MergedRecord[];
  grouped: Grouped[];
  calls: ReduceCall[];
  /** The reducer's largest groups, largest first, whatever the window. */
  heaviestKeys: HeavyKey[];

  outputs: OutputRecord[];
}

export interface InputRecord {
  index: number;
  /** With `offset` and `line`: null unless the record was read as lines of text. */
  file: string | null;
  offset: number | null;
  /** Also null far into a large file, except in a Failure. */
  line: number | null;
  key: Shown;
  value: Shown;
}

export interface MapRecord {
  /** Counts the task's writes, the combiner's too. With the map's index, it is the same in every run and replay. */
  id: number;
  key: Shown;
  value: Shown;
  /** Of the serialized key and value. */
  bytes: number;
  partition: number;
  /** The key's hashCode, if HashPartitioner chose the partition. */
  hash: number | null;
  /** The InputRecord being mapped; null in setup and cleanup, and for a combiner's record. */
  input: number | null;
  /** The index of the CombinerRun that wrote it; null for the mapper's. */
  combinerRun: number | null;
  /** That run's ReduceCall; null in its setup and cleanup. */
  call: number | null;
  /** Null if one of Hadoop's own classes wrote it. */
  source: SourceLine | null;
}

/** A MapRecord in a sorted list. */
export interface Placed {
  id: number;
  position: number;
  /** The sort comparator on (the key before, this key); null if no record of the same partition is shown there. */
  comparison: number | null;
}

export interface Spill {
  /** Before combining. Here and in CombinerRun, bytes are those of the serialized keys and values. */
  volume: Volume;
  /** By partition, then key. */
  sorted: Placed[];
}

export interface CombinerRun {
  /** Null for the run on the merge of the spills. */
  spill: number | null;
  partition: number;
  input: Volume;
  output: Volume;
  grouped: Grouped[];
  calls: ReduceCall[];
}

export interface Segment {
  partition: number;
  /** Bytes as Hadoop counts a segment, framing included. */
  volume: Volume;
  placed: Placed[];
}

export interface MergedRecord {
  /** Its place in the reducer's merged input. */
  id: number;
  /** The map's index, and the record's position in that map's Segment, where `placed` gives its MapRecord. */
  map: number;
  position: number;
  key: Shown;
  value: Shown;
  bytes: number;
  /** As in Placed. */
  comparison: number | null;
}

/** A record as a combiner or a reducer met it. */
export interface Grouped {
  /** Of a MapRecord or a MergedRecord. */
  id: number;
  position: number;
  /**
   * What the grouping comparator really answered for (the key before, this key); 0 keeps them in one call. The old API
   * compares the call's key instead of the key before. Null for the first record. In a large task it may be
   * just the answer's sign.
   */
  verdict: number | null;
  /** Null if the task ended before any call reached it. */
  call: number | null;
  /** The code took this value from the iterator. */
  read: boolean;
  /** The key object at the moment that it did. */
  seenKey: Shown;
}

export interface ReduceCall {
  index: number;
  /** The position of its first record. */
  first: number;
  records: number;
  /** As the call began. */
  key: Shown;
}

export interface HeavyKey {
  key: Shown;
  /** The id of the group's first MergedRecord. */
  first: number;
  volume: Volume;
}

export interface OutputRecord {
  index: number;
  key: Shown;
  value: Shown;
  /** The ReduceCall that wrote it, or in a map-only job the InputRecord; null in setup and cleanup. */
  cause: number | null;
  /** The file's name and the line in it, if it was written as text. */
  file: string | null;
  line: number | null;
  source: SourceLine | null;
}
