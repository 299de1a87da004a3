// Formats and checks all code, tests included.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { build } from './build.js';
import { cmakeBuild } from './cmake.js';
import { root, run, runPackage, step, TaskError } from './shell.js';
import { compiler, linter } from './toolchain.js';

/** @param {RegExp} pattern */
function cppFiles(pattern) {
  const names = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => pattern.test(name)).map((name) => join('src', name));
}

async function clangTidy() {
  const folder = cmakeBuild('tests');
  // clang-tidy does not go through emcc, so it must be told the target and system headers that emcc would add.
  /** @param {string} option */
  const ask = (option) => String(run('em++', [option], { env: compiler().env, stdio: 'pipe' }).stdout).trim();
  const flags = [...ask('--cflags').split(/\s+/), `-resource-dir=${ask('-print-resource-dir')}`].map(
    (flag) => `--extra-arg-before=${flag}`,
  );
  const program = linter('clang-tidy');
  const waiting = cppFiles(/\.cpp$/);
  let failures = 0;
  const work = async () => {
    for (let file; (file = waiting.pop());) {
      const args = ['--quiet', '-p', folder, ...flags, file];
      await new Promise((resolve) => {
        execFile(program, args, { cwd: root, maxBuffer: 1 << 26 }, (error, findings, log) => {
          if (error) console.log(findings || log);
          failures += Number(Boolean(error));
          resolve(undefined);
        });
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) throw new TaskError(`clang-tidy has findings in ${String(failures)} files.`);
}

export function format() {
  run(linter('clang-format'), ['-i', ...cppFiles(/\.(cpp|h)$/)]);
  runPackage('prettier', ['--write', '--log-level=warn', '.']);
}

export async function lint() {
  await build(); // It type-checks the package, whose declarations the demos are then checked against.
  step('Checking formatting');
  run(linter('clang-format'), ['--dry-run', '--Werror', ...cppFiles(/\.(cpp|h)$/)]);
  runPackage('prettier', ['--check', '.']);
  step('Checking types');
  for (const project of ['web/demos', 'web/examples', 'web/tasks']) runPackage('tsc', ['--project', project]);
  step('Running ESLint');
  runPackage('eslint', ['--max-warnings=0', '.']);
  step('Running clang-tidy');
  await clangTidy();
}
