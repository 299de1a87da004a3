// Reflections have the canvas's resolution and its multisampling, as ours do.
import * as B from '@babylonjs/core';
import { canvasOf } from '../page/pictures.js';
import * as sets from '../page/sets.js';

function addMirror(world, meshes, { width, height, position, normal }, { size, finish }) {
  const [centre, outward] = [new B.Vector3(...position), new B.Vector3(...normal).normalize()];
  const texture = new B.MirrorTexture('reflection', { width: size[0], height: size[1] }, world, false);
  texture.mirrorPlane = B.Plane.FromPositionAndNormal(centre, outward.negate());
  texture.renderList = meshes;
  texture.samples = 4;
  if (finish === 'rough') texture.blurKernel = size[1] / 16;

  const glass = B.MeshBuilder.CreatePlane('mirror', { width, height }, world);
  glass.setDirection(outward).position = centre;
  glass.material = new B.StandardMaterial('mirror', world);
  Object.assign(glass.material, { reflectionTexture: texture, disableLighting: true, backFaceCulling: false });
}

export async function scene(work) {
  const set = sets.setOf(work);
  const canvas = canvasOf(...work.size);
  const engine = new B.Engine(canvas, true);
  engine.setSize(...work.size);
  const world = Object.assign(new B.Scene(engine), { useRightHandedSystem: true });
  world.clearColor = new B.Color4(...sets.BACKGROUND).toGammaSpace();
  new B.DirectionalLight('sun', new B.Vector3(...sets.SUN.direction), world).intensity = sets.SUN.intensity;
  const ambient = new B.HemisphericLight('ambient', B.Vector3.Up(), world);
  Object.assign(ambient, { intensity: sets.AMBIENT / Math.PI, groundColor: B.Color3.White() });

  const { positions, normals, indices } = set.shape;
  const meshes = set.meshes.map(({ position, scale, color }) => {
    const mesh = new B.Mesh('mesh', world);
    Object.assign(new B.VertexData(), { positions, normals, indices }).applyToMesh(mesh);
    mesh.position.fromArray(position);
    mesh.scaling.setAll(scale);
    mesh.material = new B.PBRMetallicRoughnessMaterial('paint', world);
    Object.assign(mesh.material, { baseColor: new B.Color3(...color), metallic: 0, roughness: 0.5 });
    mesh.material.sideOrientation = B.Material.CounterClockWiseSideOrientation;
    return mesh.freezeWorldMatrix();
  });
  for (const mirror of set.mirrors) addMirror(world, meshes, mirror, work);

  const camera = new B.TargetCamera('camera', B.Vector3.Zero(), world);
  Object.assign(camera, { fov: B.Tools.ToRadians(sets.FOV), minZ: 0.1 });
  await world.whenReadyAsync(true);
  world.freezeMaterials();
  return (step) => {
    camera.position.fromArray(sets.eyeAt(set, step));
    camera.target = new B.Vector3(...set.target);
    engine.beginFrame();
    world.render();
    engine.endFrame();
    return canvas;
  };
}
