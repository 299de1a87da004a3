// Emscripten runs this on a module's loader before Closure. web/lib always brings the wasm itself, and once Closure
// knows so, it drops the loader's own code for fetching it.
import { readFileSync, writeFileSync } from 'node:fs';

const path = process.argv[2] ?? '';
writeFileSync(path, readFileSync(path, 'utf8').replace(/if \(Module\[.instantiateWasm.\]\)/, 'if (true)'));
