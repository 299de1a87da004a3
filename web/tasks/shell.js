// What every task needs: the project's folders, progress lines and child processes.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const root = join(import.meta.dirname, '../..');

/** A failure that is fully explained by its message, and so is shown without a stack. */
export class TaskError extends Error {}

/** @param {string} text */
export function step(text) {
  console.log(`\n» ${text}`);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} The first of these programs that is on the PATH.
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * Runs a program to its end, showing its output.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.status === 0) return result;
  throw new TaskError(`${[program, ...args.slice(0, 3)].join(' ')} failed. ${result.error?.message ?? ''}`);
}

/**
 * Runs a program from an npm package of this project.
 * @param {string} name
 * @param {string[]} args
 */
export function runPackage(name, args) {
  run(join(root, 'node_modules/.bin', name), args);
}
