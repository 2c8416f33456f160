import { once } from 'node:events';
import { CLI, start } from './execute.js';

/** Starts `shufflelab serve` on a free port. */
export async function startServer(cli = CLI) {
  const { child, ended } = start(process.execPath, [cli, 'serve', '--port', '0']);
  const stopped = ended.then(({ stderr }) => [new Error(stderr)]);
  const [line] = await Promise.race([once(child.stdout, 'data'), stopped]);
  if (line instanceof Error) throw line;
  return { url: new URL(line), stop: () => child.kill() };
}
