// Finds or installs the compiler and the linters. They live in a per-user cache, which every clone shares.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { findProgram, root, run, step, TaskError } from './shell.js';

const COMPILER = ['emscripten=4.0.9', 'clang=21', 'glm=1.0.3', 'doctest=2.5.2', 'cmake=4.4', 'ninja=1.13'];
const LINTERS = ['clang-tools=21.1.8'];

const cache =
  process.env.MIRRORWARP_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'mirrorwarp');

const findConda = () => findProgram('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;

/**
 * @param {string[]} packages
 * @param {string} advice What to say when there is nothing to install them with.
 * @returns {string} The folder that holds them.
 */
function condaEnvironment(packages, advice) {
  const prefix = join(cache, createHash('sha256').update(packages.join()).digest('hex').slice(0, 12));
  const finished = join(prefix, '.finished');
  if (existsSync(finished)) return prefix;

  const conda = findConda();
  if (!conda) throw new TaskError(advice);
  step(`Installing ${packages.join(', ')} into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  run(conda, ['create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', ...packages]);
  writeFileSync(finished, '');
  return prefix;
}

/** @returns {{ env: NodeJS.ProcessEnv, cmakeOptions: string[] }} How to call `emcmake cmake` and `cmake`. */
export function compiler() {
  const cacheOption = `-DMIRRORWARP_DOWNLOADS=${join(cache, 'downloads')}`;
  if (process.env.EMSDK && findProgram('emcmake')) {
    if (!findProgram('cmake'))
      throw new TaskError('An emsdk is active, but CMake is missing. Install CMake 3.25 or later.');
    return { env: process.env, cmakeOptions: [cacheOption] };
  }
  const prefix = condaEnvironment(
    COMPILER,
    'mirrorwarp is compiled with Emscripten. Install micromamba (https://mamba.readthedocs.io), mamba or conda, and ' +
      'this command will fetch the rest. Or activate an emsdk (4.0.9 or later) and install CMake.',
  );
  return {
    env: {
      ...process.env,
      PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH ?? ''}`,
      // The Binaryen that conda-forge pairs with this Emscripten is too old for it and fails every optimised link.
      EM_BINARYEN_ROOT: join(root, 'node_modules/binaryen'),
    },
    cmakeOptions: ['-GNinja', cacheOption, `-DMIRRORWARP_HEADERS=${join(prefix, 'include')}`],
  };
}

/**
 * @param {'clang-format' | 'clang-tidy'} name
 * @returns {string} Its path.
 */
export function linter(name) {
  const advice = `Install micromamba, mamba or conda, so that the pinned ${name} can be fetched.`;
  return join(condaEnvironment(LINTERS, advice), 'bin', name);
}
