// npm runs this to pack the package and to install it from git, which need dist/, and after `npm ci`, which does not.
import { run } from './shell.js';

if (process.env.npm_command !== 'ci') run(process.execPath, ['web/tasks/run.js', 'build']);
