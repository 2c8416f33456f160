// A job's trace as a graph: one node for each record at each stage, linked to what it came from and what it became.

import type {
  CombinerRun,
  Grouped,
  InputRecord,
  MapRecord,
  MergedRecord,
  OutputRecord,
  Placed,
  ReduceCall,
  Shown,
  TaskReport,
  TaskTrace,
} from '#host';

/** In the order that a record passes them. The three after `combined` need several spills. */
export type Stage =
  | 'input'
  | 'mapped'
  | 'sorted'
  | 'combineCall'
  | 'combined'
  | 'spillsMerged'
  | 'recombineCall'
  | 'recombined'
  | 'merged'
  | 'reduceCall'
  | 'output';

export interface BoardNode {
  /** The same in every run and replay of the same job. */
  readonly id: string;
  readonly stage: Stage;
  readonly task: TaskReport;
  readonly key: Shown;
  readonly value: Shown;
  readonly partition: number | null;
  readonly parents: BoardNode[];
  readonly children: BoardNode[];

  readonly input?: InputRecord;
  readonly record?: MapRecord;
  readonly merged?: MergedRecord;
  readonly call?: ReduceCall;
  readonly output?: OutputRecord;
  readonly spill?: number | undefined;
  /** The combiner run that this is a call or an output of. */
  readonly run?: CombinerRun;
  /** The sort comparator on (`previous`, this). */
  readonly comparison?: number | null;
  grouped?: Grouped;
  /** The neighbours in a sorted list. */
  previous?: BoardNode;
  next?: BoardNode;
  /** Where it lies in the map's output, if this is its last stage there. */
  segmentPosition?: number;
}

export interface Graph {
  readonly nodes: ReadonlyMap<string, BoardNode>;
  /** By task id, each stage's nodes from top to bottom. */
  readonly tasks: ReadonlyMap<number, readonly BoardNode[]>;
}

type Details = Omit<BoardNode, 'id' | 'stage' | 'task' | 'parents' | 'children'>;

function link(parent: BoardNode | undefined, child: BoardNode | undefined): void {
  if (!parent || !child) return;
  parent.children.push(child);
  child.parents.push(parent);
}

function linkNeighbours(nodes: readonly BoardNode[]): void {
  nodes.forEach((node, index) => {
    const previous = nodes[index - 1];
    if (!previous || node.comparison === null) return;
    node.previous = previous;
    previous.next = node;
  });
}

function nodeId(task: TaskReport, stage: Stage, number: number | string): string {
  return `${task.kind[0]}${task.index}-${stage}-${number}`;
}

/** Each map's final records, by segmentKey. */
type Segments = Map<string, BoardNode>;
const segmentKey = (map: number, partition: number, position: number): string => `${map} ${partition} ${position}`;

class TaskGraph {
  readonly nodes: BoardNode[] = [];
  /** The furthest node of each MapRecord or MergedRecord so far. */
  private readonly latest = new Map<number, BoardNode>();

  constructor(
    private readonly task: TaskReport,
    private readonly trace: TaskTrace,
  ) {}

  addMap(segments: Segments): void {
    const { inputs, records, spills, combinerRuns } = this.trace;
    const inputNodes = new Map(
      inputs.map((input) => {
        const node = this.add('input', input.index, { key: input.key, value: input.value, partition: null, input });
        return [input.index, node];
      }),
    );
    for (const record of records.filter(({ combinerRun }) => combinerRun === null)) {
      link(inputNodes.get(record.input ?? -1), this.addRecord('mapped', record));
    }
    for (const [spill, { sorted }] of spills.entries()) this.place('sorted', sorted, spill);
    for (const run of combinerRuns.filter(({ spill }) => spill !== null)) this.addCombinerRun(run);
    if (spills.length > 1) this.addMergeOfSpills();
    for (const { partition, placed } of this.trace.segments) {
      for (const { id, position } of placed) {
        const node = this.latest.get(id);
        if (!node) continue;
        node.segmentPosition = position;
        segments.set(segmentKey(this.task.index, partition, position), node);
      }
    }
    this.addOutputs(inputNodes);
  }

  addReduce(segments: Segments): void {
    const partition = this.task.index;
    const nodes = this.trace.merged.map((merged) => {
      const { id, key, value, comparison } = merged;
      const node = this.add('merged', id, { key, value, partition, merged, comparison });
      link(segments.get(segmentKey(merged.map, partition, merged.position)), node);
      this.latest.set(id, node);
      return node;
    });
    linkNeighbours(nodes);
    this.addOutputs(this.addCalls('reduceCall', this.trace, { partition }));
  }

  private addMergeOfSpills(): void {
    const runs = this.trace.combinerRuns.filter(({ spill }) => spill === null);
    for (const run of runs) {
      const merged = run.grouped.map(({ id, position }) => ({ id, position, comparison: null }));
      this.place('spillsMerged', merged);
      this.addCombinerRun(run);
    }
    if (runs.length === 0) for (const { placed } of this.trace.segments) this.place('spillsMerged', placed);
  }

  private addCombinerRun(run: CombinerRun): void {
    const index = this.trace.combinerRuns.indexOf(run);
    const [callStage, stage] =
      run.spill === null ? (['recombineCall', 'recombined'] as const) : (['combineCall', 'combined'] as const);
    const spill = run.spill ?? undefined;
    const calls = this.addCalls(callStage, run, { partition: run.partition, run, spill }, `${index}.`);
    for (const record of this.trace.records.filter(({ combinerRun }) => combinerRun === index)) {
      link(calls.get(record.call ?? -1), this.addRecord(stage, record, { run, spill }));
    }
  }

  private addCalls(
    stage: Stage,
    { calls, grouped }: Pick<TaskTrace, 'calls' | 'grouped'>,
    details: Omit<Details, 'key' | 'value'>,
    idPrefix = '',
  ): Map<number, BoardNode> {
    const nodes = new Map(
      calls.map((call) => [
        call.index,
        this.add(stage, idPrefix + call.index, { ...details, key: call.key, value: null, call }),
      ]),
    );
    for (const member of grouped) {
      const node = this.latest.get(member.id);
      if (node) node.grouped = member;
      link(node, nodes.get(member.call ?? -1));
    }
    return nodes;
  }

  private addOutputs(causes: ReadonlyMap<number, BoardNode>): void {
    for (const output of this.trace.outputs) {
      const node = this.add('output', output.index, { key: output.key, value: output.value, partition: null, output });
      link(causes.get(output.cause ?? -1), node);
    }
  }

  private place(stage: Stage, list: readonly Placed[], spill?: number): void {
    const nodes = list.flatMap(({ id, comparison }) => {
      const before = this.latest.get(id);
      if (!before?.record) return [];
      const node = this.addRecord(stage, before.record, { comparison, spill });
      link(before, node);
      return node;
    });
    linkNeighbours(nodes);
  }

  private addRecord(stage: Stage, record: MapRecord, details: Partial<Details> = {}): BoardNode {
    const { id, key, value, partition } = record;
    const node = this.add(stage, id, { ...details, key, value, partition, record });
    this.latest.set(id, node);
    return node;
  }

  private add(stage: Stage, number: number | string, details: Details): BoardNode {
    const node = {
      ...details,
      id: nodeId(this.task, stage, number),
      stage,
      task: this.task,
      parents: [],
      children: [],
    };
    this.nodes.push(node);
    return node;
  }
}

/** The maps come before the reducers. */
export function buildGraph(reports: readonly TaskReport[]): Graph {
  const segments: Segments = new Map();
  const tasks = new Map<number, readonly BoardNode[]>();
  const nodes = new Map<string, BoardNode>();
  for (const task of reports) {
    if (!task.trace) continue;
    const graph = new TaskGraph(task, task.trace);
    if (task.kind === 'map') graph.addMap(segments);
    else graph.addReduce(segments);
    tasks.set(task.id, graph.nodes);
    for (const node of graph.nodes) nodes.set(node.id, node);
  }
  return { nodes, tasks };
}

/** The nodes with all that they came from and all that became of them. */
export function pathOf(starts: readonly BoardNode[]): Set<BoardNode> {
  const reach = (direction: 'parents' | 'children'): Set<BoardNode> => {
    const found = new Set(starts);
    for (const node of found) for (const other of node[direction]) found.add(other);
    return found;
  };
  return new Set([...reach('parents'), ...reach('children')]);
}

/** One route through a node, from input to output. Where there are several, it takes the first. */
export function routeThrough(node: BoardNode): BoardNode[] {
  const route = [node];
  for (let before = node.parents[0]; before; before = before.parents[0]) route.unshift(before);
  for (let after = node.children[0]; after; after = after.children[0]) route.push(after);
  return route;
}

/** The committed file that an output record is in. */
export function fileOf({ task: { files }, output }: BoardNode): string | undefined {
  const name = output?.file;
  if (!name) return files.length === 1 ? files[0]?.path : undefined;
  return files.find(({ path }) => path === name || path.endsWith(`/${name}`))?.path;
}
