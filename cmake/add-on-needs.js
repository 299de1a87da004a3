// CMake runs this to list the functions that add-ons import, so that the scene's module can export them.
import { readFileSync, writeFileSync } from 'node:fs';

const [output = '', ...addOns] = process.argv.slice(2);
const needed = new Set(['malloc', 'free']);
for (const path of addOns) {
  for (const { module, name, kind } of WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(path)))) {
    if (module === 'GOT.mem') throw new Error(`${path} uses the variable ${name}, but can share only functions`);
    if (kind === 'function' || module === 'GOT.func') needed.add(name);
  }
}
writeFileSync(output, [...needed].map((name) => `_${name}\n`).join(''));
