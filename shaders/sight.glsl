// Reads what a raw pass saw from a surface: the light, and how far from the surface's plane it came.
uniform sampler2D seen, seenDepths;
uniform mat4 heightFromSeen;  // takes a texel and its depth to the height as x / w
uniform vec2 usedTexels;
uniform vec2 leverage;
uniform float perFadeHeight;
uniform vec4 blur;  // the cone's angle, the least and most widths, and the most that one level keeps

// How many texels a turn of one radian at the surface moves the sight of something at this height.
float leverAt(float height) { return height / (leverage.x * height + leverage.y); }

vec4 textureAt(sampler2D image, vec2 texel, vec2 used) {
  return textureLod(image, clamp(texel, vec2(0.5), used - 0.5) / vec2(textureSize(image, 0)), 0.0);
}

// Undoes quickSrgbFromLinear, by a fit within 0.06 of a byte's step of sRGB. The light is premultiplied, and fits a half float.
vec4 lightOf(vec4 stored) {
  vec3 straight = stored.rgb * (1.0 / max(stored.a, 1e-4));
  vec3 dim = min(straight, 1.0);
  vec3 root = min(0.9247 * (straight - dim) + 1.0, 240.0);
  vec3 curve = (((0.5191992 - 0.1115854 * dim) * dim + 0.5632577) * dim + 0.0280739) * dim + 0.0010546;
  return vec4(mix(curve * root * root, dim * (1.0 / 12.92), lessThanEqual(dim, vec3(0.04045))), 1) * stored.a;
}

float depthAt(sampler2D depths, vec2 texel, vec2 used) { return texelFetch(depths, ivec2(clamp(texel, vec2(0), used - 1.0)), 0).r; }

float heightOf(mat4 heightFromTexel, vec2 texel, float depth) {
  vec4 height = heightFromTexel * vec4(floor(texel) + 0.5, depth, 1);
  return depth < 1.0 ? max(height.x / height.w, 0.0) : 1e16;
}

// The light at a texel, faded by its height, and how sharp it is: 1 over the width of its blur.
vec4 seenAt(vec2 texel, out float sharpness) {
  vec4 light = lightOf(textureAt(seen, texel, usedTexels));
  float depth = depthAt(seenDepths, texel, usedTexels);
  if (light.a > 0.0 && depth == 1.0) {
    // An edge covers some samples of this texel, but not the one whose depth was kept.
    for (int i = 0; i < 4 && light.a < 1.0; i++) depth = min(depth, depthAt(seenDepths, texel + vec2(i < 2 ? 2 * i - 1 : 0, i < 2 ? 0 : 2 * i - 5), usedTexels));
  }
  float height = heightOf(heightFromSeen, texel, depth);
  float deviation = min(blur.x * leverAt(height), blur.z);
  sharpness = 1.0 / clamp(sqrt(1.0 + 2.0 * deviation * deviation), blur.y, blur.z);
  float left = max(1.0 - height * perFadeHeight, 0.0);
  return light * (left * left);
}

// The share of some light that stays at this level of the blur. The rest goes to the next, which is twice as wide, so
// that their variances add up to the right one.
float shareOf(float sharpness) { return clamp((4.0 - 1.0 / max(sharpness * sharpness, 0.01)) / 3.0, 0.0, blur.w); }

// Sharper light is nearer, so it lies over the blurred. `weight` is how much of the texel the sharper levels left.
vec4 overBlurred(vec4 light, float sharpness, float weight, vec4 blurred) {
  light *= shareOf(sharpness);
  return (light + max(weight - light.a, 0.002) * blurred) / max(weight, light.a + 0.002);
}
