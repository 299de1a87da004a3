// Generates the TypeScript view of mirrorwarp.h from the compiler's own parse of it, so that the two cannot drift.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './shell.js';

/** @typedef {{ kind: string, name?: string, value?: string, type?: { qualType: string }, inner?: Declaration[] }} Declaration */
/** @typedef {{ layout: string, type: string, size: number, align: number }} CType */

/** @type {(layout: string, type: string, size: number) => CType} */
const scalar = (layout, type, size) => ({ layout, type, size, align: size });
const UNSIGNED = scalar(`'uint'`, 'number', 4);

/** @param {string} name */
const camelCase = (name) =>
  name.toLowerCase().replace(/_(.)/g, (_, /** @type {string} */ letter) => letter.toUpperCase());
/** @type {(offset: number, align: number) => number} */
const alignUp = (offset, align) => Math.ceil(offset / align) * align;
/** @type {(parent: Declaration, kind: string) => { name: string, type: string }[]} */
const childrenOf = (parent, kind) =>
  (parent.inner ?? [])
    .filter((child) => child.kind === kind)
    .map(({ name = '', type }) => ({ name, type: type?.qualType ?? '' }));

/**
 * Lays a struct out as wasm32 does: each field at its natural alignment.
 * @param {string} name
 * @param {Declaration} declaration
 * @param {Map<string, CType>} types Gains the struct.
 */
function struct(name, declaration, types) {
  const layouts = [];
  const members = [];
  const offsets = new Map();
  let size = 0;
  let align = 1;
  for (const field of childrenOf(declaration, 'FieldDecl')) {
    const [, element = '', length] = /^(.*?)(?:\[(\d+)\])?$/.exec(field.type) ?? [];
    const type = element.endsWith('*') ? UNSIGNED : types.get(element);
    if (!type) throw new Error(`${name}.${field.name} has a type that the bindings do not know: ${field.type}`);
    const offset = alignUp(size, type.align);
    size = offset + type.size * Number(length ?? 1);
    align = Math.max(align, type.align);
    offsets.set(field.name, offset);
    if (field.name.startsWith('has_')) continue;

    const flag = offsets.has(`has_${field.name}`) ? `, flag: ${String(offsets.get(`has_${field.name}`))}` : '';
    layouts.push(
      `${camelCase(field.name)}: { offset: ${String(offset)}, type: ${type.layout}${length ? `, length: ${length}` : ''}${flag} }`,
    );
    const tuple = Number(length) <= 4 ? `[${Array(Number(length)).fill('number').join(', ')}]` : 'number[]';
    members.push(`${camelCase(field.name)}: ${length ? tuple : type.type}${flag && ' | null'}`);
  }
  size = alignUp(size, align);
  types.set(name, { layout: name, type: name, size, align });
  return `export interface ${name} { ${members.join('; ')} }
export const ${name}: Struct<${name}> = { size: ${String(size)}, fields: { ${layouts.join(', ')} } };`;
}

/**
 * @param {string} name
 * @param {Declaration} declaration
 * @param {Map<string, CType>} types Gains the enum.
 */
function enumeration(name, declaration, types) {
  const values = childrenOf(declaration, 'EnumConstantDecl').map((value) =>
    camelCase(value.name.slice(name.length + 1)),
  );
  types.set(name, scalar(name, name, 4));
  return `export const ${name} = ${JSON.stringify(values)} as const;\nexport type ${name} = (typeof ${name})[number];`;
}

/** @type {(unnamedEnum: Declaration) => string[]} */
const constants = ({ inner = [] }) =>
  inner
    .filter(({ name }) => name?.startsWith('MW_'))
    .map(({ name = '', inner: [expression] = [] }) => `export const ${name} = ${String(expression?.value)};`);

/** @type {(name: string, declaration: Declaration) => string} */
function signature(name, declaration) {
  const parameters = childrenOf(declaration, 'ParmVarDecl').map((parameter) => `${parameter.name}: number`);
  return `  ${name}: (${parameters.join(', ')}) => number;`;
}

/**
 * @param {NodeJS.ProcessEnv} env In which `emcc` is found.
 * @returns {string} The module's text.
 */
export function generateBindings(env) {
  const args = ['-x', 'c', '-fsyntax-only', '-Xclang', '-ast-dump=json', join(root, 'src/api/mirrorwarp.h')];
  const unit = /** @type {Declaration} */ (
    JSON.parse(execFileSync('emcc', args, { env, encoding: 'utf8', maxBuffer: 1 << 26 }))
  );
  const boolean = scalar(`'bool'`, 'boolean', 1);
  const types = new Map(
    Object.entries({
      double: scalar(`'double'`, 'number', 8),
      int32_t: scalar(`'int'`, 'number', 4),
      uint32_t: UNSIGNED,
      mw_handle: UNSIGNED,
      bool: boolean,
      _Bool: boolean,
    }),
  );
  const lines = ['// Generated from mirrorwarp.h.', `import type { Struct } from '../wasm/struct.js';`];
  const functions = [];
  for (const declaration of unit.inner ?? []) {
    const { kind, name } = declaration;
    if (kind === 'EnumDecl' && !name) lines.push(...constants(declaration));
    if (!name?.startsWith('mw_')) continue;
    if (kind === 'EnumDecl') lines.push(enumeration(name, declaration, types));
    if (kind === 'RecordDecl') lines.push(struct(name, declaration, types));
    if (kind === 'FunctionDecl') functions.push(signature(name, declaration));
  }
  return [...lines, 'export interface CFunctions {', ...functions, '}', ''].join('\n');
}
