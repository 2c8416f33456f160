// What Hadoop's log says of a run.

/** Counters that describe the machine or the file system, and not the job. */
const UNSTABLE = /File System Counters|GC time|heap usage|split bytes|Shuffle Errors|Bytes Written|Bytes Read/;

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
