// The snippet for a scene whose meshes are made in code. They are too many numbers to print, so they go into a file.
import type { GeometryData, MeshOptions } from 'mirrorwarp';
import { download } from './files.js';
import { element } from './page.js';
import { scriptSnippet, snippetPanel } from './snippet.js';

export interface MeshRecord extends Omit<MeshOptions, 'geometry'> {
  shape: GeometryData;
}

const FILE = 'meshes.json';
const ADD_MESHES = [
  `const { shapes, meshes } = await (await fetch('${FILE}')).json(); // From "Save ${FILE}".`,
  'const geometries = shapes.map(({ positions, normals, indices }) => scene.createGeometry({',
  '  positions: Float32Array.from(positions),',
  '  normals: normals && Float32Array.from(normals),',
  '  indices: indices && Uint32Array.from(indices),',
  '}));',
  'for (const { shape, ...mesh } of meshes) scene.addMesh({ ...mesh, geometry: geometries[shape] });',
];

function fileOf(records: readonly MeshRecord[]): Blob {
  const shapes = [...new Set(records.map(({ shape }) => shape))];
  const meshes = records.map((record) => ({ ...record, shape: shapes.indexOf(record.shape) }));
  const asList = (_: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Float32Array, (number) => Number(number.toPrecision(7))) : value;
  return new Blob([JSON.stringify({ shapes, meshes }, asList)], { type: 'application/json' });
}

/** `setUp` gives the lines that make `scene`, and add all but its meshes. */
export function meshSnippetPanel(setUp: () => string[], meshes: readonly MeshRecord[]): HTMLElement {
  const panel = snippetPanel(() => scriptSnippet('createScene', ...setUp(), ...ADD_MESHES));
  const onclick = (): void => {
    download(fileOf(meshes), FILE);
  };
  panel.querySelector('button')?.after(element('button', { onclick }, `Save ${FILE}`));
  return panel;
}
