import type { Diagnostic } from './protocol.ts';

export class CompileError extends Error {
  override readonly name = 'CompileError';

  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(
      diagnostics.map(({ file, begin, message }) => `${file}:${begin.line}:${begin.column}: ${message}`).join('\n'),
    );
  }
}

/** It is not clear which `main` method to run. */
export class MainClassError extends Error {
  override readonly name = 'MainClassError';

  constructor(
    readonly wanted: string | null,
    readonly candidates: readonly string[],
  ) {
    const list = candidates.join(', ');
    const fault = wanted === null ? 'Several classes have a main method' : `${wanted} is not one of the main classes`;
    super(list ? `${fault}: ${list}.` : 'No class has a method `public static void main(String[] args)`.');
  }
}

/** ShuffleLab failed, not the program. The same call may be made again, and starts the engine afresh. */
export class EngineError extends Error {
  override readonly name = 'EngineError';

  constructor(
    readonly fault: 'load' | 'crash',
    readonly reason: string,
  ) {
    super(`ShuffleLab's engine ${fault === 'load' ? 'could not be loaded' : 'crashed'}: ${reason}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
