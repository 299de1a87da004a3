// Each shape is one unit across.

export function ball(triangles) {
  const rings = Math.round(Math.sqrt(triangles / 4));
  const columns = 2 * rings + 1;
  const [normals, uvs, indices] = [[], [], []];
  for (let here = 0; here < (rings + 1) * columns; here++) {
    const [u, v] = [(here % columns) / (columns - 1), Math.floor(here / columns) / rings];
    const radius = Math.sin(Math.PI * v);
    normals.push(radius * Math.sin(2 * Math.PI * u), Math.cos(Math.PI * v), radius * Math.cos(2 * Math.PI * u));
    uvs.push(u, v);
    const below = here + columns;
    if (u < 1 && v < 1) indices.push(here, below, below + 1, here, below + 1, here + 1);
  }
  return {
    positions: Float32Array.from(normals, (value) => value / 2),
    normals: Float32Array.from(normals),
    uvs: Float32Array.from(uvs),
    indices: Uint32Array.from(indices),
  };
}
