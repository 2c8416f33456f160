#!/usr/bin/env node
import { messageOf } from '#host';
import { version } from '../../package.json' with { type: 'json' };
import { HELP } from './help.ts';
import { type Command, parseCommand, UsageError } from './options.ts';
import { run } from './run.ts';
import { NOT_RUN, say } from './terminal.ts';

async function execute(command: Command): Promise<number> {
  switch (command.name) {
    case 'help':
      process.stdout.write(HELP);
      return 0;
    case 'version':
      process.stdout.write(`${version}\n`);
      return 0;
    case 'run':
      return run(command);
    // Loaded on demand, so that `run` starts sooner.
    case 'check':
      return (await import('./check.ts')).check(command);
    case 'link':
      return (await import('./link.ts')).link(command);
    case 'serve':
      return (await import('./serve.ts')).serve(command, new URL('../site', import.meta.url));
  }
}

// A reader that has seen enough, such as `head`, must not stop the job half way.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

Promise.resolve(process.argv.slice(2))
  .then((args) => execute(parseCommand(args)))
  .catch((error: unknown) => {
    say(`shufflelab: ${messageOf(error)}`);
    if (error instanceof UsageError) say('See shufflelab --help.');
    return NOT_RUN;
  })
  .then((status) => {
    process.exitCode = status;
  });
