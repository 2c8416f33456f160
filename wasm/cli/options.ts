import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { type Binding, isSource, MAX_WORKERS, messageOf } from '#host/node';

export const DEFAULT_PORT = 8642;
export const LOOPBACK = '127.0.0.1';
const MAX_PORT = 65535;

export class UsageError extends Error {}

export interface WorkspaceOptions {
  readonly sources: readonly string[];
  /** Null when there is no `--`. */
  readonly args: readonly string[] | null;
  readonly mainClass: string | null;
  readonly oneJvm: boolean;
  readonly bindings: readonly Binding[];
}

export interface RunCommand {
  readonly name: 'run' | 'check';
  readonly workspace: WorkspaceOptions;
  readonly workers: number | undefined;
  readonly report: string | undefined;
}

export interface LinkCommand {
  readonly name: 'link';
  readonly workspace: WorkspaceOptions;
  readonly base: string;
}

export interface ServeCommand {
  readonly name: 'serve';
  readonly port: number | undefined;
}

export type Command = RunCommand | LinkCommand | ServeCommand | { readonly name: 'help' | 'version' };

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
  main: { type: 'string' },
  'one-jvm': { type: 'boolean' },
  bind: { type: 'string', multiple: true },
  workers: { type: 'string' },
  report: { type: 'string' },
  base: { type: 'string' },
  port: { type: 'string' },
} as const;

const WORKSPACE_OPTIONS = ['main', 'one-jvm', 'bind'];

export function parseCommand(argv: readonly string[]): Command {
  const dashes = argv.indexOf('--');
  const { values, positionals } = parseOptions(dashes < 0 ? argv : argv.slice(0, dashes));
  const [name = 'help', ...sources] = positionals;
  if (values.version) return { name: 'version' };
  if (values.help || name === 'help') return { name: 'help' };

  const allow = (...allowed: string[]): void => {
    const stray = Object.keys(values).find((option) => !allowed.includes(option));
    if (stray) throw new UsageError(`${name} has no option --${stray}.`);
  };
  const workspace = (): WorkspaceOptions => {
    if (sources.length === 0) throw new UsageError(`${name} needs a .java file or a folder of them.`);
    return {
      sources,
      args: dashes < 0 ? null : argv.slice(dashes + 1),
      mainClass: values.main ?? null,
      oneJvm: values['one-jvm'] ?? false,
      bindings: (values.bind ?? []).map(parseBinding),
    };
  };

  switch (name) {
    case 'run': {
      allow(...WORKSPACE_OPTIONS, 'workers', 'report');
      const workers = parseNumber('workers', values.workers, 1, MAX_WORKERS);
      return { name, workspace: workspace(), workers, report: parseReportFile(values.report) };
    }
    case 'check':
      allow(...WORKSPACE_OPTIONS, 'report');
      return { name, workspace: workspace(), workers: 1, report: parseReportFile(values.report) };
    case 'link': {
      allow(...WORKSPACE_OPTIONS, 'base');
      const { base = `http://${LOOPBACK}:${DEFAULT_PORT}/` } = values;
      if (!/^https?:\/\//.test(base) || !URL.canParse(base)) {
        throw new UsageError(`--base needs a URL that starts with http:// or https://, not "${base}".`);
      }
      return { name, workspace: workspace(), base };
    }
    case 'serve':
      allow('port');
      if (sources.length > 0 || dashes >= 0) throw new UsageError('serve takes no sources or arguments.');
      return { name, port: parseNumber('port', values.port, 0, MAX_PORT) };
    default:
      throw new UsageError(`There is no command "${name}". The commands are run, check, link and serve.`);
  }
}

function parseOptions(args: readonly string[]) {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const [cause] = messageOf(error).split(/\.\s/);
    const isUnknown = (error as NodeJS.ErrnoException).code === 'ERR_PARSE_ARGS_UNKNOWN_OPTION';
    throw new UsageError(`${cause}.${isUnknown ? " The program's own arguments go after --." : ''}`);
  }
}

function parseNumber(option: string, text: string | undefined, least: number, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${option} needs a whole number from ${least} to ${most}, not "${text}".`);
}

/** A mistake here must not come to light only after a long job. */
function parseReportFile(path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  // As in `--report *.java`, with the file's name forgotten.
  if (isSource(path)) throw new UsageError(`--report would overwrite the source ${path}.`);
  const isFolder = (name: string): boolean => existsSync(name) && statSync(name).isDirectory();
  if (path !== '' && !isFolder(path) && isFolder(dirname(path))) return path;
  throw new UsageError(`--report needs a file in a folder that exists, not "${path}".`);
}

/** Either side may hold `=`, as in `logs/day=1`, so a split that leaves an existing file on the right is preferred. */
function parseBinding(text: string): Binding {
  const splits = Array.from(text.matchAll(/(?<=.)=(?=.)/gs), ({ index }) => ({
    path: text.slice(0, index),
    target: text.slice(index + 1),
  }));
  const binding = splits.find(({ target }) => existsSync(target)) ?? splits[0];
  if (!binding) throw new UsageError(`--bind needs PATH=LOCAL, not "${text}".`);
  return binding;
}
