// What Hadoop's log says of a run.

/** Counters that describe the machine or the file system, and not the job. */
const UNSTABLE = /File System Counters|GC time|heap usage|split bytes|Shuffle Errors|Bytes Written|Bytes Read/;
/** The mark that ends a segment. */
const EMPTY_SEGMENT_BYTES = 2;

/**
 * The exception of the first failed task.
 * @param {string} log
 */
export function firstError(log) {
  return /^WARN LocalJobRunner: job_.*\n(?:java.lang.Exception: )?([^\r\n]*)/m.exec(log)?.[1] ?? null;
}

/**
 * For each job, the sums of its tasks' counters, sorted by "group/name".
 * @param {string} log
 */
export function countersOf(log) {
  /** @type {Map<string, Record<string, bigint>>} */
  const jobs = new Map();
  const tasks = log.matchAll(/Final Counters for attempt_(local\d+_\d+)\S+ Counters: \d+\n((?:\t.*\n)+)/g);
  for (const [, job = '', lines = ''] of tasks) {
    const totals = jobs.get(job) ?? {};
    jobs.set(job, totals);
    let group = '';
    for (const line of lines.split('\n')) {
      const [, name, value = ''] = /^\t\t(.*)=(-?\d+)$/.exec(line) ?? [];
      const key = `${group}/${name?.trim()}`;
      if (name === undefined) group = line.trim();
      else if (!UNSTABLE.test(key)) totals[key] = (totals[key] ?? 0n) + BigInt(value);
    }
  }
  return Array.from(jobs.values(), (totals) =>
    Object.fromEntries(Object.entries(totals).sort(([a], [b]) => (a < b ? -1 : 1))),
  );
}

/**
 * The jobs, counted from 1, in which a reducer fetched two equally long segments that hold records. Hadoop merges
 * those in an order that follows its random job id.
 * @param {string} log
 */
export function jobsWithEqualSegments(log) {
  const fetches = log.matchAll(/localfetcher#(\d+) about to shuffle .*_local\d+_(\d+)_m_\S+ decomp: (\d+)/g);
  const seen = new Set();
  /** @type {Set<number>} */
  const jobs = new Set();
  for (const [, fetcher, job, length] of fetches) {
    const segment = `${job} ${fetcher} ${length}`;
    if (Number(length) > EMPTY_SEGMENT_BYTES && seen.has(segment)) jobs.add(Number(job));
    seen.add(segment);
  }
  return jobs;
}
