// Makes the files that the tags in the README name: a red door, a blue hall, a green chair and an orange sky.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3d';
import { encodePng } from 'mirrorwarp';
import { pixelsOf } from '../page/pictures.js';

const png = (width, height, color) => encodePng(pixelsOf(width, height, () => [...color, 255]));

/** A cube of side 2 about the origin, which can hop. */
function cube(color) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const corners = Array.from({ length: 24 }, (_, i) => ((i / 3) & (1 << (i % 3)) ? 1 : -1));
  const faces = ['0231', '4576', '0154', '2673', '0462', '1375'];
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', Float32Array.from(corners)))
    .setIndices(accessor('SCALAR', Uint16Array.from(faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]))))
    .setMaterial(
      document
        .createMaterial()
        .setBaseColorFactor([...color, 1])
        .setMetallicFactor(0),
    );
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  document.createScene().addChild(node);
  const sampler = document
    .createAnimationSampler()
    .setInput(accessor('SCALAR', Float32Array.of(0, 1)))
    .setOutput(accessor('VEC3', Float32Array.of(0, 0, 0, 0, 0.5, 0)));
  const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath('translation');
  document.createAnimation('hop').addSampler(sampler).addChannel(channel.setSampler(sampler));
  return document;
}

export async function writeAssets(folder) {
  const io = new NodeIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  const compressed = cube([0, 1, 0]);
  compressed.createExtension(KHRDracoMeshCompression).setRequired(true);
  const textured = cube([1, 1, 1]);
  const [primitive] = textured.getRoot().listMeshes()[0].listPrimitives();
  const uv = primitive.getAttribute('POSITION').clone().setType('VEC2').setArray(new Float32Array(16));
  const paint = textured.createTexture().setMimeType('image/png');
  primitive
    .setAttribute('TEXCOORD_0', uv)
    .getMaterial()
    .setBaseColorTexture(paint.setImage(await png(4, 4, [0, 255, 0])));

  const large = cube([1, 1, 1]);
  // The core needs four times as much for these indices.
  large
    .getRoot()
    .listAccessors()[1]
    .setArray(new Uint8Array(6 * 2 ** 20));

  const files = {
    'large.glb': await io.writeBinary(large),
    'door.png': await png(100, 200, [255, 0, 0]),
    'green.png': await png(50, 50, [0, 255, 0]),
    'hall.jpg': await png(1200, 900, [0, 0, 255]), // Decoders go by the bytes.
    'door.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="20"><path fill="red" d="M0 0h10v20H0z"/></svg>',
    'chair.glb': await io.writeBinary(cube([0, 1, 0])),
    'red.glb': await io.writeBinary(cube([1, 0, 0])),
    'draco.glb': await io.writeBinary(compressed),
    'textured.glb': await io.writeBinary(textured),
    'sky.hdr': Buffer.concat([
      Buffer.from('#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n'),
      Buffer.alloc(32, Uint8Array.of(200, 100, 10, 128)),
    ]),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
}
