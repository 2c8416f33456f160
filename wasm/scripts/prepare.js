// npm runs this to pack the project or install it from git, which need a build, and also after a plain `npm install`
// in the checkout, which does not.

import { relative } from 'node:path';
import { ROOT } from './process.js';

const { npm_command: command = '', npm_config_local_prefix: project = ROOT } = process.env;
if (!['install', 'ci'].includes(command) || relative(ROOT, project) !== '') await import('./build.js');
