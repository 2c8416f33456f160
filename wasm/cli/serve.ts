import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { DEFAULT_PORT, LOOPBACK, type ServeCommand } from './options.ts';
import { say } from './terminal.ts';

/** Returns once it listens. The server then keeps the process alive. */
export async function serve({ port }: ServeCommand, site: URL): Promise<number> {
  // sirv lists the folder once and answers from that list, so no request's path reaches the file system.
  const server = createServer(
    sirv(fileURLToPath(site), {
      etag: true,
      setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
    }),
  );
  if (!(await listen(server, port ?? DEFAULT_PORT))) {
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    say(`Port ${DEFAULT_PORT} is in use, so another was taken.`);
    await listen(server, 0);
  }
  say('The playground is at this address until you press Ctrl+C:');
  process.stdout.write(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
  return 0;
}

/** False if the port is in use. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}
