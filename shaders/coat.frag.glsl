// A mirror that blurs or bends its reflection, or mixes it with other light.
#include "display.glsl"
#include "lighting.glsl"
#include "ripples.glsl"
#include "sight.glsl"

uniform mat3 nearbyFromOutline;
uniform mat3 axes;  // the mirror's X, Y and normal, of unit length
uniform vec4 box;   // the outline's centre, and 1 over its half size
uniform vec3 texelFromFragment;  // an offset and a scale
uniform bool reflects, refracts;  // There is a pass for it.
uniform bool showsSky;
uniform vec3 plainColor;
uniform vec4 background;
uniform bool onlyHides;  // It gives how much it hides, which is more than its alpha where it reflects a clear background.

uniform vec4 base;  // colour and opacity
uniform vec2 reflectances;  // head-on and at a grazing angle
uniform float roughness;
uniform vec2 rim;  // the share of the radius that fades, and whether the outline is round
uniform sampler2D blurred, colorMap, normalMap, shadowMap, beneath, beneathDepths;
uniform vec3 mapping;  // repeats to a local unit, and the normal map's scale
uniform mat4 shadowFromNearby;
uniform float shadowStrength;
uniform mat4 heightFromBeneath;
uniform vec4 bedTexels;
uniform float clarity;
uniform mat3 texelsFromTurn;
uniform vec4 picture;  // the whole picture's corners, in texels
uniform vec2 mostBend;  // the height past which a sight bends no further, and the most texels that it moves

in vec3 onOutline;
out vec4 pixel;

vec2 within(vec2 room, vec2 shift) { return shift * room * inversesqrt(room * room + shift * shift + 1e-6); }

// Where the line of sight lands after a turn. It bends by the lower of the two things at its ends, and so not at all
// at a shore or a contact. Toward the picture's edge it straightens, since nothing was drawn beyond.
// `texels` holds the offset from the reflection's texels to those of `depths`, and how many of those are used.
vec2 bend(vec2 texel, vec3 turn, sampler2D depths, mat4 heightFromTexel, vec4 texels) {
  vec2 room = min(min(texel - picture.xy, picture.zw - texel), mostBend.y);
  texel += texels.xy;
  vec2 across = (texelsFromTurn * turn).xy;
  float height = min(mostBend.x, heightOf(heightFromTexel, texel, depthAt(depths, texel, texels.zw)));
  vec2 bent = texel + within(room, across * leverAt(height));
  height = min(height, heightOf(heightFromTexel, bent, depthAt(depths, bent, texels.zw)));
  return texel + within(room, across * leverAt(height));
}

vec4 reflectionAt(vec2 texel) {
#ifdef BY_HEIGHT
  float sharpness;
  vec4 light = seenAt(texel, sharpness);
#ifdef ROUGH
  light = overBlurred(light, sharpness, 1.0, textureAt(blurred, 0.5 * texel, ceil(0.5 * usedTexels)));
#endif
  return light;
#else
  return lightOf(textureAt(seen, texel, usedTexels));
#endif
}

// The bed through the water. It gives way to the water's own light, soonest in the colours that the water lacks.
vec3 throughWater(vec3 own, vec2 texel, vec3 turn, float facing) {
#ifdef BENT
  texel = bend(texel, turn, beneathDepths, heightFromBeneath, bedTexels);
#else
  texel += bedTexels.xy;
#endif
  vec4 bed = lightOf(textureAt(beneath, texel, bedTexels.zw));
  float path = heightOf(heightFromBeneath, texel, depthAt(beneathDepths, texel, bedTexels.zw)) * inversesqrt(0.44 + 0.56 * facing * facing);
  vec3 hue = base.rgb / max(max(base.r, base.g), max(base.b, 1e-6));
  float murk = min(path / clarity, 50.0);
  return bed.rgb * exp(-murk * (3.0 - 2.0 * hue)) + own * (1.0 - bed.a * exp(-murk));
}

void main() {
  vec2 local = onOutline.xy / onOutline.z;
  vec3 position = nearbyFromOutline * vec3(local, 1);
  vec3 toEye = towardEye(position);
  vec2 uv = 0.5 + (local - box.xy) * mapping.xy;
  vec2 texel = gl_FragCoord.xy * texelFromFragment.z + texelFromFragment.xy;

  vec3 tilt = vec3(0, 0, 1);
  float alpha2 = roughness * roughness * roughness * roughness;
#ifdef NORMAL_MAP
  tilt = (texture(normalMap, uv).xyz * 255.0 - 128.0) * vec3(mapping.zz, 1);
  tilt /= max(tilt.z, 1.0);
#endif
#ifdef RIPPLES
  tilt.xy -= rippleSlope(local * vec2(length(nearbyFromOutline[0]), length(nearbyFromOutline[1])), alpha2);
#endif
  vec3 normal = normalize(axes * tilt);
  float facing = clamp(dot(normal, toEye), 0.0, 1.0);
  float reflectance = mix(reflectances.x, reflectances.y, schlickWeight(facing));

  vec4 reflection = vec4(plainColor, 1) * base.a;
#ifdef EMPTY
  reflection = vec4(0);
#else
  if (reflects) {
    vec2 sight = texel;
#ifdef BENT
    vec3 turn = reflect(reflect(-toEye, normal), axes[2]) + toEye;
    sight = bend(texel, turn, seenDepths, heightFromSeen, vec4(0, 0, usedTexels));
#endif
    reflection = reflectionAt(sight);
  }
#endif

  float shadow = 0.0;
#ifdef SHADOW
  vec2 onShadow = (shadowFromNearby * vec4(position, 1)).xy;
  vec2 inside = smoothstep(0.0, 0.1, 1.0 - abs(onShadow));
  if (inside.x * inside.y > 0.0) shadow = shadowStrength * inside.x * inside.y * textureLod(shadowMap, 0.5 + 0.5 * onShadow, 0.0).a;
#endif

  // The base is matte: the reflection stands in for its gloss. Only lamps, which no pass draws, need a highlight.
  vec3 albedo = base.rgb;
#ifdef COLOR_MAP
  albedo *= texture(colorMap, uv).rgb;
#endif
  vec3 lit = albedo * ambientRadiance;
#if defined(STUDIO) || defined(PANORAMA)
  lit += albedo * environment(normal, 1.0);
#endif
  lit = tint * (lit + lightOfLamps(Surface(normal, normal, 1.0, albedo, vec3(0), 1.0, 1.0, false), position));
  Surface gloss = Surface(normal, toEye, facing, vec3(0), vec3(reflectances.x), roughness, alpha2 + 1e-4, true);
  vec3 glint = lightOfLamps(gloss, position);
#ifdef WATER
#ifndef EMPTY
  if (refracts) lit = throughWater(lit, texel, 0.3 * (axes[2] - normal), facing);
#endif
#if defined(STUDIO) && !defined(SUN)
  glint += 0.5 * directLight(gloss, toKeyLight);
#endif
#endif

  // A perfect mirror shows no lamps, and what stands before one hides it. Under a sky, there is no telling what does.
  glint *= (1.0 - reflectances.x) * (showsSky || !reflects ? 1.0 : 1.0 - reflection.a);

  // Where the reflection is empty the background shows, which is not tone-mapped. What is left over is seen through.
  float solid = (1.0 - reflectance) * base.a;
  vec3 radiance = reflectance * reflection.rgb + (solid * lit + base.a * tint * glint) * (1.0 - shadow);
  float cover = reflectance * reflection.a + solid;
  vec4 sum = vec4(displayed(radiance * (1.0 / max(cover, 1e-6))), 1) * cover;
  sum += vec4(background.rgb, 1) * ((onlyHides ? 1.0 : background.a) * base.a * reflectance * (1.0 - reflection.a));
  pixel = vec4(quickSrgbFromLinear(sum.rgb * (1.0 / max(sum.a, 1e-6))), 1) * sum.a;
  pixel.a += shadow * (1.0 - base.a) * (1.0 - pixel.a);

#ifdef RIM
  vec2 outward = abs(local - box.xy) * box.zw;
  vec2 kept = smoothstep(0.0, rim.x, 1.0 - mix(outward, vec2(length(outward), 0), rim.y));
  pixel *= kept.x * kept.y;
#endif
}
