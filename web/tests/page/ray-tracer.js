// The reference picture of a scene from scenes.js. It shares no code and no method with the product.
import { differ, encode } from './pictures.js';

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const along = (point, direction, t) => point.map((value, i) => value + t * direction[i]);
const unit = (v) => along([0, 0, 0], v, 1 / Math.hypot(...v));
const cross = (a, b) => [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

function turn(vector, axis, degrees) {
  const [u, v, angle] = [(axis + 1) % 3, (axis + 2) % 3, (degrees * Math.PI) / 180];
  return vector
    .with(u, vector[u] * Math.cos(angle) - vector[v] * Math.sin(angle))
    .with(v, vector[u] * Math.sin(angle) + vector[v] * Math.cos(angle));
}

/** Adds `rows`, whose dot products with an offset from the position give local coordinates. */
function located({ position = [0, 0, 0], rotation = [0, 0, 0], scale = 1, ...rest }, id) {
  const rows = [0, 1, 2].map((i) => {
    const axis = rotation.reduce((v, degrees, about) => turn(v, about, degrees), [0, 0, 0].with(i, 1));
    return along([0, 0, 0], axis, 1 / (scale[i] ?? scale));
  });
  return { ...rest, id, position, rows };
}

export function insidePolygon(points, x, y) {
  let turns = 0;
  points.forEach(([ax, ay], i) => {
    const [bx, by] = points.at(i - 1);
    turns += Math.atan2((ax - x) * (by - y) - (ay - y) * (bx - x), (ax - x) * (bx - x) + (ay - y) * (by - y));
  });
  return Math.abs(turns) > Math.PI;
}

function insideShape(shape, x, y) {
  if (shape.type === 'polygon') return insidePolygon(shape.points, x, y);
  return shape.type === 'circle'
    ? Math.hypot(x, y) < shape.radius
    : Math.abs(2 * x) < shape.width && Math.abs(2 * y) < shape.height;
}

/** The nearest face that the ray meets from its front. A mirror wins a tie. */
function nearestHit(things, origin, heading, from) {
  let best = { t: Infinity };
  for (const thing of things) {
    const offset = along(origin, thing.position, -1);
    const [o, d] = [offset, heading].map((v) => thing.rows.map((row) => dot(row, v)));
    for (const axis of thing.shape ? [2] : [0, 1, 2]) {
      const side = thing.shape ? 1 : -Math.sign(d[axis]);
      const t = ((thing.shape ? 0 : side / 2) - o[axis]) / d[axis];
      if (!(side * d[axis] < 0 && t > from && t < best.t + (thing.shape ? 1e-6 : 0))) continue;
      const p = along(o, d, t);
      const inside = thing.shape
        ? insideShape(thing.shape, p[0], p[1])
        : p.every((value, i) => i === axis || Math.abs(value) < 0.5);
      if (inside) best = { t, thing, axis, normal: along([0, 0, 0], unit(thing.rows[axis]), side) };
    }
  }
  return best;
}

/** glTF 2.0, appendix B, as it is written there, and the same Fresnel layer under even light. */
function shade({ color, unlit, metallic = 0, roughness = 0.5 }, n, v, { sun, ambient = 0 }) {
  if (unlit) return color;
  const l = sun ? unit(along([0, 0, 0], sun.direction, -1)) : n;
  const h = unit(along(l, v, 1));
  const [nl, nv, a2] = [Math.max(dot(n, l), 0), dot(n, v), roughness ** 4];
  const distribution = a2 / (Math.PI * (dot(n, h) ** 2 * (a2 - 1) + 1) ** 2);
  const visibility = 0.5 / (nl * Math.sqrt(a2 + (1 - a2) * nv ** 2) + nv * Math.sqrt(a2 + (1 - a2) * nl ** 2));
  const specular = distribution * visibility;
  const fresnel = (f0) => f0 + (1 - f0) * (1 - dot(v, h)) ** 5;
  const sheen = (f0) => f0 + (1 - f0) * (1 - nv) ** 5 * (1 - roughness) ** 2;
  return color.map((c) => {
    const even = (1 - metallic) * (sheen(0.04) + (1 - sheen(0.04)) * c) + metallic * sheen(c);
    const dielectric = ((1 - fresnel(0.04)) * c) / Math.PI + fresnel(0.04) * specular;
    return (
      (even * ambient) / Math.PI +
      (sun?.intensity ?? 0) * nl * ((1 - metallic) * dielectric + metallic * fresnel(c) * specular)
    );
  });
}

function trace({ camera, options, size: [width, height] }, things, x, y) {
  const ahead = unit(along(camera.target, camera.position, -1));
  const right = unit(cross(ahead, camera.up));
  const across = along(along([0, 0, 0], right, (2 * x - width) / height), cross(right, ahead), 1 - (2 * y) / height);
  let [origin, heading] =
    camera.type === 'orthographic'
      ? [along(camera.position, across, camera.height / 2), ahead]
      : [camera.position, along(ahead, across, Math.tan((camera.fov * Math.PI) / 360))];

  let [path, tint] = ['', [1, 1, 1]];
  const tinted = (color) => color.map((value, i) => value * tint[i]);
  for (let bounces = 0; ; bounces++) {
    const { t, thing, axis, normal } = nearestHit(things, origin, heading, bounces ? 1e-7 : camera.near);
    if (!thing) return { path, bounces, color: tinted(options.background) };
    path += ` ${thing.id}.${axis}`;
    if (!thing.shape)
      return {
        path,
        bounces,
        color: tinted(shade(thing.material, normal, unit(along([0, 0, 0], heading, -1)), options)),
      };
    tint = tinted(thing.tint ?? [1, 1, 1]);
    if (bounces === options.maxBounces) return { path, bounces, color: tinted(options.plainColor) };
    origin = along(origin, heading, t);
    heading = along(heading, normal, -2 * dot(heading, normal));
  }
}

/** Compares a picture with the traced one, on the pixels that no edge crosses. */
export function compareWithRayTracer(description, picture, levels = 2) {
  const things = [...description.boxes, ...description.mirrors].map(located);
  const tally = { judged: 0, reflected: 0, wrong: 0 };
  for (let y = 0; y < picture.height; y += 2) {
    for (let x = y % 4; x < picture.width; x += 3) {
      const [centre, ...corners] = [
        [0.5, 0.5],
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ].map(([dx, dy]) => trace(description, things, x + dx, y + dy));
      if (corners.some(({ path }) => path !== centre.path)) continue;
      tally.judged++;
      tally.reflected += Number(centre.bounces > 0);
      tally.wrong += Number(differ([...centre.color.map(encode), 255], picture.at(x, y), levels));
    }
  }
  return tally;
}
