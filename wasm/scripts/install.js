// Installs the npm packages, for a command that needs no compiler.

import { installPackages } from './setup.js';

installPackages();
