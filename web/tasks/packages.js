import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, step } from './shell.js';

/**
 * Installs what a folder's lock file names, unless that is done.
 * @param {string} folder
 */
export function installPackages(folder) {
  const wanted = join(folder, 'package-lock.json');
  const installed = join(folder, 'node_modules/.installed-lock.json');
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted))) return;
  step('Installing npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
  copyFileSync(wanted, installed);
}
