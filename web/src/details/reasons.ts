// Why a record is where it is: the calls that decided each step of its path, with their real results.

import type { JobReport, Shown } from '#host';
import { type BoardNode, fileOf, routeThrough } from '../board/graph.ts';
import type { Phase } from '../board/phases.ts';
import { fileName, nodeText } from '../board/texts.ts';
import { baseName } from '../common/paths.ts';
import type { ReportedLine } from '../editor/navigation.ts';
import type { Message } from '../i18n/translate.ts';
import { simpleName } from '../pickers/java/hadoop-names.ts';
import type { Program } from '../pickers/java/program.ts';

export interface Reason {
  readonly phase: Phase;
  readonly sentences: readonly Message[];
  /** The line of code or input behind it. */
  readonly place?: ReportedLine | null | undefined;
}

const INTEGER_MAX = 0x7fffffff;

const shown = (text: Shown): string => text ?? 'null';
const pair = ({ key, value }: BoardNode): string => `(${shown(key)}, ${shown(value)})`;

class Explainer {
  constructor(
    private readonly job: JobReport,
    private readonly program: Program | undefined,
  ) {}

  explain(node: BoardNode, next: BoardNode | undefined): Reason[] {
    switch (node.stage) {
      case 'input':
        return [this.read(node), ...(node.children.length === 0 ? [this.nothingWritten()] : [])];
      case 'mapped':
        return [this.written(node), this.partitioned(node)];
      case 'sorted':
        return [this.ordered('sort', node)];
      case 'combineCall':
      case 'recombineCall':
        return [this.combined(node, next)];
      case 'combined':
      case 'recombined':
        return node.parents.length === 0 ? [{ ...this.written(node), phase: 'combine' }] : [];
      case 'merged':
        return [this.shuffled(node), this.ordered('merge', node), ...this.grouped(node)];
      case 'output':
        return node.task.kind === 'map'
          ? [this.written(node), this.stored('map', node)]
          : [this.stored('reduce', node)];
      default:
        return [];
    }
  }

  /** What the reducer did with a record, whether or not it wrote anything. */
  reduced({ grouped, children: [call] }: BoardNode): Message[] {
    if (!grouped || !call?.call) return [];
    const { index, first, records } = call.call;
    const values = { number: grouped.position - first + 1, records, call: index + 1, key: shown(call.key) };
    const seen: Message = grouped.read
      ? { key: 'why.seen', values: { key: shown(grouped.seenKey) } }
      : { key: 'why.unread' };
    const isNews = !grouped.read || grouped.seenKey !== call.key;
    return [{ key: 'why.member', values }, ...(isNews ? [seen] : [])];
  }

  private read({ input, task }: BoardNode): Reason {
    const { file = null, line = null, offset = null, index = 0 } = input ?? {};
    const values = {
      file: baseName(file ?? ''),
      line: line ?? 0,
      offset: offset ?? 0,
      number: index + 1,
      map: task.index,
    };
    const key = file === null ? 'why.readRecord' : line === null ? 'why.readOffset' : 'why.readLine';
    return { phase: 'read', sentences: [{ key, values }], place: input };
  }

  private nothingWritten(): Reason {
    const { mapper } = this.job.classes;
    const sentence: Message = { key: 'why.wroteNothing', values: { method: `${simpleName(mapper)}.map` } };
    return { phase: 'map', sentences: [sentence], place: this.methodLine(mapper, 'map') };
  }

  private written(node: BoardNode): Reason {
    const source = (node.record ?? node.output)?.source;
    const { mapper, combiner } = this.job.classes;
    const method = source?.method ?? simpleName((node.run && combiner) ?? mapper);
    return { phase: 'map', sentences: [{ key: 'why.wrote', values: { method, record: pair(node) } }], place: source };
  }

  private partitioned({ key, value, partition, record }: BoardNode): Reason {
    const reducers = this.job.reduces.length;
    const { partitioner, mapOutputKey } = this.job.classes;
    if (reducers === 1) return { phase: 'partition', sentences: [{ key: 'why.oneReducer' }] };
    const hash = record?.hash ?? null;
    if (hash === null) {
      const call = `${simpleName(partitioner)}.getPartition(${shown(key)}, ${shown(value)}, ${reducers}) = ${partition}`;
      const place = this.methodLine(partitioner, 'getPartition');
      return {
        phase: 'partition',
        sentences: [{ key: 'why.partitioned', values: { call, reducer: partition ?? 0 } }],
        place,
      };
    }
    const masked = hash < 0 ? ` = ${hash & INTEGER_MAX} % ${reducers}` : '';
    const arithmetic = `(${hash} & Integer.MAX_VALUE) % ${reducers}${masked} = ${partition}`;
    const values = { key: shown(key), hash: String(hash), arithmetic };
    return {
      phase: 'partition',
      sentences: [{ key: 'why.hashed', values }],
      place: this.methodLine(mapOutputKey, 'hashCode'),
    };
  }

  private ordered(phase: 'sort' | 'merge', node: BoardNode): Reason {
    const { sortComparator } = this.job.classes;
    const later = node.previous ? node : node.next;
    const place = this.comparatorLine(sortComparator);
    if (!later?.previous) return { phase, sentences: [{ key: 'why.alone' }] };
    const result = later.comparison ?? 0;
    const call = comparison(sortComparator, later.previous.key, later.key, result);
    const [order, other] = later === node ? (['why.after', later.previous] as const) : (['why.before', later] as const);
    return {
      phase,
      sentences: [
        {
          key: result === 0 ? 'why.tie' : result > 0 ? 'why.inconsistent' : order,
          values: { call, other: shown(other.key) },
        },
      ],
      place,
    };
  }

  private combined({ call, children }: BoardNode, output: BoardNode | undefined): Reason {
    const combiner = this.job.classes.combiner ?? '';
    const values = { name: simpleName(combiner), records: call?.records ?? 0, key: shown(call?.key ?? null) };
    const sentence: Message = output
      ? {
          key: 'why.combined',
          values: {
            ...values,
            written: children.slice(0, 3).map(pair).join(', ') + (children.length > 3 ? ', …' : ''),
          },
        }
      : { key: 'why.combinedAway', values };
    return {
      phase: 'combine',
      sentences: [sentence],
      place: output?.record?.source ?? this.methodLine(combiner, 'reduce'),
    };
  }

  private shuffled({ merged, task }: BoardNode): Reason {
    const values = { map: merged?.map ?? 0, reducer: task.index, bytes: merged?.bytes ?? 0 };
    return { phase: 'shuffle', sentences: [{ key: 'why.shuffled', values }] };
  }

  private grouped(node: BoardNode): Reason[] {
    if (!node.grouped) return [];
    const comparator = this.job.classes.groupingComparator ?? this.job.classes.sortComparator;
    const verdictOn = (later: BoardNode | undefined): Message[] => {
      const verdict = later?.grouped?.verdict ?? null;
      if (!later?.previous || verdict === null) return [];
      // The old API compares with the key that began the call.
      const { key } = (this.job.oldReduceApi && later.previous.children[0]) || later.previous;
      const call = comparison(comparator, key, later.key, verdict);
      if (verdict === 0) return [{ key: 'why.sameCall', values: { call } }];
      return [{ key: later === node ? 'why.newCall' : 'why.endsCall', values: { call } }];
    };
    const [verdict = { key: 'why.noNeighbour' }] = [...verdictOn(node), ...verdictOn(node.next)];
    return [{ phase: 'group', sentences: [verdict], place: this.comparatorLine(comparator) }];
  }

  private stored(phase: Phase, node: BoardNode): Reason {
    const file = fileOf(node);
    const values = { text: nodeText(node), file: file ? fileName(this.job, file) : '', line: node.output?.line ?? 0 };
    const key = !file ? 'why.uncommitted' : values.line ? 'why.storedAt' : 'why.stored';
    return { phase, sentences: [{ key, values }], place: phase === 'reduce' ? node.output?.source : null };
  }

  private comparatorLine(comparator: string | null): ReportedLine | undefined {
    return comparator
      ? this.methodLine(comparator, 'compare')
      : this.methodLine(this.job.classes.mapOutputKey, 'compareTo');
  }

  private methodLine(className: string, method: string): ReportedLine | undefined {
    const range = this.program?.findClass(className)?.methods.find(({ name }) => name === method)?.range;
    if (!range || !this.program) return undefined;
    // The range begins at the method's annotations.
    const [before = ''] = this.program.textOf(range).split(new RegExp(String.raw`\b${method}\s*\(`));
    return { file: range.file, line: range.begin.line + before.split('\n').length - 1 };
  }
}

function comparison(comparator: string | null, left: Shown, right: Shown, result: number): string {
  return `${comparator ? `${simpleName(comparator)}.` : ''}compare(${shown(left)}, ${shown(right)}) = ${result}`;
}

/** Follows one route through the node, from its input to its output. */
export function reasonsFor(node: BoardNode, job: JobReport, program: Program | undefined): Reason[] {
  const explainer = new Explainer(job, program);
  const route = routeThrough(node);
  const all = route.flatMap((step, index) => explainer.explain(step, route[index + 1]));
  // The merge is worth a line only if it gave the record another neighbour than the sort did.
  const sorting = JSON.stringify(all.find(({ phase }) => phase === 'sort')?.sentences);
  const reasons = all.filter(({ phase, sentences }) => phase !== 'merge' || JSON.stringify(sentences) !== sorting);
  const merged = route.find(({ stage }) => stage === 'merged');
  const membership = merged ? explainer.reduced(merged) : [];
  if (membership.length === 0) return reasons;
  const written = reasons.at(-1)?.phase === 'reduce' ? reasons.pop() : undefined;
  const sentences = [...membership, ...(written?.sentences ?? [{ key: 'why.callWroteNothing' } as const])];
  return [...reasons, { phase: 'reduce', sentences, place: written?.place }];
}
