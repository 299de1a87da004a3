// Configures and builds the C++.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run } from './shell.js';
import { compiler } from './toolchain.js';

const CONFIGURATIONS = {
  release: ['-DCMAKE_BUILD_TYPE=MinSizeRel'],
  tests: ['-DMIRRORWARP_TESTS=ON', '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'],
};

/**
 * @param {keyof typeof CONFIGURATIONS} name
 * @returns {string} The build folder.
 */
export function cmakeBuild(name) {
  const { env, cmakeOptions } = compiler();
  const folder = join(root, 'build', name);
  const options = ['-S', root, '-B', folder, ...cmakeOptions, ...CONFIGURATIONS[name]];

  // CMake cannot follow a change of compiler or of place, so then it starts afresh.
  const stamp = join(folder, 'configured-with.txt');
  const setUp = [env.EMSDK, ...options].join('\n');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== setUp) {
    rmSync(folder, { recursive: true, force: true });
    run('emcmake', ['cmake', ...options], { env });
    writeFileSync(stamp, setUp);
  }
  run('cmake', ['--build', folder, '--parallel', String(availableParallelism())], { env });
  return folder;
}
