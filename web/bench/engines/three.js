// Reflections have the canvas's resolution, as ours do.
import * as THREE from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { Water } from 'three/addons/objects/Water.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { canvasOf } from '../page/pictures.js';
import * as sets from '../page/sets.js';

function open([width, height]) {
  const renderer = new THREE.WebGLRenderer({ canvas: canvasOf(width, height), antialias: true });
  const camera = new THREE.PerspectiveCamera(sets.FOV, width / height, 0.1, 1000);
  const world = new THREE.Scene();
  const draw = (eye, target = [0, 0, 0]) => {
    camera.position.fromArray(eye);
    camera.lookAt(...target);
    renderer.render(world, camera);
    return renderer.domElement;
  };
  return { renderer, world, camera, draw };
}

function light(world) {
  const sun = new THREE.DirectionalLight('white', sets.SUN.intensity);
  sun.position.set(...sets.SUN.direction.map((part) => -part));
  world.add(sun, new THREE.AmbientLight('white', sets.AMBIENT));
  world.background = new THREE.Color(...sets.BACKGROUND);
}

function rippleMap() {
  const SIDE = 256;
  const wave = (i) => 128 + 30 * Math.sin((8 * Math.PI * i) / SIDE);
  const texels = Array.from({ length: SIDE * SIDE }, (_, i) => [wave(i), wave(i >> 8), 255, 255]);
  return Object.assign(new THREE.DataTexture(Uint8Array.from(texels.flat()), SIDE, SIDE), {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

function mirrorOf({ width, height, position, normal }, { size, finish }) {
  const plane = new THREE.PlaneGeometry(width, height);
  const options = { textureWidth: size[0], textureHeight: size[1] };
  const mirror =
    finish === 'water'
      ? new Water(plane, { ...options, waterNormals: rippleMap(), size: 30, distortionScale: 0.3 })
      : new Reflector(plane, { ...options, color: new THREE.Color(0.5, 0.5, 0.5) });
  mirror.lookAt(...normal);
  mirror.position.fromArray(position);
  return mirror;
}

function addSeparately(world, geometry, { meshes }, turns) {
  const materials = meshes.map(
    ({ color }) => new THREE.MeshStandardMaterial({ color: new THREE.Color(...color), roughness: 0.5 }),
  );
  const added = meshes.map(({ position, scale }, i) => {
    const mesh = new THREE.Mesh(geometry, materials[i]);
    mesh.position.fromArray(position);
    mesh.scale.setScalar(scale);
    world.add(mesh);
    return mesh;
  });
  return (step) =>
    added.forEach((mesh, i) => {
      mesh.position.setY(sets.heightAt(meshes[i], step));
      if (turns) mesh.rotation.y = THREE.MathUtils.degToRad(sets.turnAt(i, step));
    });
}

function addInstanced(world, geometry, { meshes }, turns) {
  const all = new THREE.InstancedMesh(geometry, new THREE.MeshStandardMaterial({ roughness: 0.5 }), meshes.length);
  meshes.forEach(({ color }, i) => all.setColorAt(i, new THREE.Color(...color)));
  world.add(all);
  const each = new THREE.Object3D();
  return (step) => {
    meshes.forEach((mesh, i) => {
      each.position.fromArray(mesh.position).setY(sets.heightAt(mesh, step));
      each.scale.setScalar(mesh.scale);
      if (turns) each.rotation.y = THREE.MathUtils.degToRad(sets.turnAt(i, step));
      each.updateMatrix();
      all.setMatrixAt(i, each.matrix);
    });
    all.instanceMatrix.needsUpdate = true;
  };
}

function openSet(work, instanced) {
  const set = sets.setOf(work);
  const { renderer, world, camera, draw } = open(work.size);
  light(world);
  const geometry = new THREE.BufferGeometry();
  geometry.setIndex(Array.from(set.shape.indices));
  geometry.setAttribute('position', new THREE.BufferAttribute(set.shape.positions, 3));
  geometry.setAttribute('normal', new THREE.BufferAttribute(set.shape.normals, 3));
  const move = (instanced ? addInstanced : addSeparately)(world, geometry, set, work.turns);
  world.add(...set.mirrors.map((mirror) => mirrorOf(mirror, work)));
  const frame = (step) => {
    if (set.moves) move(step);
    return draw(sets.eyeAt(set, step), set.target);
  };
  return { renderer, world, camera, frame };
}

export const scene = (work, instanced = false) => openSet(work, instanced).frame;

/** It stops at a mirror, where ours goes on. */
export function pick(work) {
  const { world, camera, frame } = openSet(work);
  const [width, height] = work.size;
  const caster = new THREE.Raycaster();
  frame(0);
  return (step) =>
    sets.picksIn(work, step).map(([x, y]) => {
      caster.setFromCamera(new THREE.Vector2((2 * x) / width - 1, 1 - (2 * y) / height), camera);
      return caster.intersectObject(world);
    });
}

/** On a canvas that has the still's size already. */
export function still(work) {
  const { renderer, frame } = openSet({ ...work, size: work.still });
  const [gl, [width, height]] = [renderer.getContext(), work.still];
  return (step) => {
    frame(step);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4 * width * height));
  };
}

export async function models({ size, model, copies }) {
  const { world, draw } = open(size);
  light(world);
  const gltf = await new GLTFLoader().loadAsync(model);
  const mixers = Array.from({ length: copies }, (_, i) => {
    const copy = clone(gltf.scene);
    copy.position.fromArray(sets.placeOfModel(i));
    world.add(copy);
    const mixer = new THREE.AnimationMixer(copy);
    mixer.clipAction(gltf.animations[0]).play();
    return mixer;
  });
  return (step) => {
    mixers.forEach((mixer, i) => mixer.setTime(0.05 * (step + i)));
    return draw(sets.MODELS_EYE);
  };
}

export async function viewer({ size, model, environment }) {
  const { renderer, world, draw } = open(size);
  renderer.toneMapping = THREE.NeutralToneMapping;
  const loading = Promise.all([
    new GLTFLoader().loadAsync(model),
    environment && new HDRLoader().loadAsync(environment),
  ]);
  if (!environment) world.environment = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture;
  const [gltf, sky] = await loading;
  if (sky) world.environment = Object.assign(sky, { mapping: THREE.EquirectangularReflectionMapping });
  world.add(gltf.scene);
  return () => draw(sets.VIEWER_EYE);
}
