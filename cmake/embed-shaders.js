// Writes a header with each shader of a folder as a string: mesh.vert.glsl becomes kMeshVert. `#include "name.glsl"` is
// expanded, and the text is made as short as it can be, since it is downloaded. A second header lists the
// uniforms and features, each by its own name and its short one.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder = '', output = ''] = process.argv.slice(2);

const TYPE = String.raw`(?:void|bool|int|float|[iub]?vec\d|mat\d(?:x\d)?|sampler\w+|[A-Z][a-z]\w*)`;
/** No swizzle and no keyword is made of these. */
const LETTERS = [...'cehjklmouvCEHJKLMOUV'];

/** @type {(name: string) => string} */
const expanded = (name) =>
  readFileSync(join(folder, name), 'utf8')
    .replace(/\/\/.*/g, '')
    .replace(/#include "(.+)"/g, (_, /** @type {string} */ included) => expanded(included));

/** @type {(text: string, pattern: string) => string[]} */
const captured = (text, pattern) => [...text.matchAll(new RegExp(pattern, 'g'))].map(([, found = '']) => found);

/**
 * Gives a short name to all that the shaders declare. A name is the same in every shader, so that stages match and what
 * they share compresses.
 * @param {string} all
 * @param {string[]} shared Those that C++ uses too.
 */
function shortNames(all, shared) {
  const words = captured(all, String.raw`\b([a-zA-Z]\w*)`);
  const declared = [...shared, ...captured(all, String.raw`\b(?:${TYPE}|struct) +(?=([a-zA-Z]\w{2,}))`)].filter(
    (name) => !/^(main|[xyzw]+|[rgba]+)$/.test(name),
  );
  const uses = new Map(declared.map((name) => [name, words.filter((word) => word === name).length]));
  const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const free = [...LETTERS, ...pairs].filter((name) => !words.includes(name));
  return new Map([...uses].sort((a, b) => b[1] - a[1]).map(([name], i) => [name, free[i] ?? name]));
}

/** @type {(line: string) => string} */
const tightened = (line) =>
  line
    .trim()
    .replace(/ *([-+,=*/%?:;<>{}()&|!]) */g, '$1')
    .replace(/\b0(\.\d*[1-9])/g, '$1')
    .replace(/(\d\.)0\b/g, '$1');

const sources = readdirSync(folder)
  .filter((name) => /\.(vert|frag)\.glsl$/.test(name))
  .map((name) => ({ name, text: expanded(name) }));
const all = sources.map(({ text }) => text).join('\n');
const uniforms = captured(all, String.raw`\buniform (?:highp )?\w+ ([^;]+);`).flatMap((list) =>
  captured(list, String.raw`([a-z]\w*)`),
);
const features = captured(all, String.raw`(?:#ifn?def |defined\()(\w+)`);
const shared = [...new Set([...uniforms, ...features])];
const names = shortNames(all, shared);
const constants = sources.map(({ name, text }) => {
  const constant = `k.${name}`.replace('.glsl', '').replace(/[._](.)/g, (_, letter) => String(letter).toUpperCase());
  const lines = text
    .replace(/\b[a-zA-Z]\w*/g, (word) => names.get(word) ?? word)
    .split('\n')
    .map(tightened);
  // Only directives need lines of their own.
  const joined = lines.map((line) => (line.startsWith('#') ? `\n${line}\n` : line.replace(/\w$/, '$& '))).join('');
  return `inline constexpr const char* ${constant} = R"glsl(${joined.replace(/\n+/g, '\n')})glsl";\n`;
});
const table = shared.map((name) => `{"${name}", "${names.get(name) ?? name}"},\n`);
/** @type {(name: string, text: string) => void} */
const writeHeader = (name, text) => {
  const path = join(output, name);
  const whole = `#pragma once\n#include <array>\nnamespace mw::shaders {\n${text}}\n`;
  // Much is compiled again when the names' header is touched.
  if (!existsSync(path) || readFileSync(path, 'utf8') !== whole) writeFileSync(path, whole);
};
writeHeader('shaders.h', constants.join(''));
writeHeader(
  'shader_names.h',
  `inline constexpr std::array<std::array<const char*, 2>, ${String(table.length)}> kNames{{\n${table.join('')}}};\n`,
);
