import type { Check, CheckSettings } from '../api.ts';
import { CompileError } from '../errors.ts';
import type { CompileResult } from '../protocol.ts';
import type { Connection } from './connection.ts';
import { chooseMainClass, type Plan } from './execution.ts';
import { Segments } from './segments.ts';
import { Session } from './session.ts';

export interface CheckPlan
  extends Pick<Plan, 'setting' | 'wantedMain' | 'request'>,
    Pick<CheckSettings, 'signal' | 'after' | 'onFindings'> {}

/**
 * Has one worker check a program, a slice at a time. It does not claim the worker, so a run's tasks wait for one slice
 * at most.
 */
export async function check(worker: Connection, plan: CheckPlan): Promise<Check> {
  const { signal } = plan;
  signal?.throwIfAborted();
  const session = new Session(plan.setting, new Segments(), []);
  const ended = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
      advance(worker, session, plan).then(resolve, reject);
    });
  } finally {
    ended.abort();
    await session.close();
  }
}

async function advance(worker: Connection, session: Session, plan: CheckPlan): Promise<Check> {
  const { signal, after, request, wantedMain } = plan;
  const { errors, mainClasses }: CompileResult = JSON.parse(await session.join(worker).compiled);
  signal?.throwIfAborted();
  if (errors.length > 0) throw new CompileError(errors);
  const mainClass = chooseMainClass(wantedMain, mainClasses);
  const splits = after?.jobs.flatMap(({ maps }) => maps.flatMap(({ split }) => split?.file ?? []));
  session.seatDriver(worker);
  worker.send('startCheck', session.id, { ...request, mainClass }, splits ? [...new Set(splits)].sort() : null);

  for (let hasTold = false; ; ) {
    const { isDone, resultJson, ownRun } = await worker.call('advanceCheck', session.id);
    signal?.throwIfAborted();
    const result: Omit<Check, 'ownRun'> = JSON.parse(resultJson);
    result.findings.unshift(...(after?.report.findings ?? []));
    if (result.hasAllFindings && !hasTold) {
      hasTold = true;
      plan.onFindings?.(result);
    }
    if (!isDone) continue;
    return {
      ...result,
      ownRun: ownRun && !after ? { ...JSON.parse(ownRun.resultJson), reportJson: ownRun.reportJson } : null,
    };
  }
}
