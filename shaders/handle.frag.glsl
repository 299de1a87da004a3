// A white ring with a dark halo, so that it shows on any picture and leaves the corner itself in sight.
uniform vec4 handle;  // centre, pixels to a CSS pixel, and 1 if it is selected

out vec4 pixel;

void main() {
  float radius = distance(gl_FragCoord.xy, handle.xy) / handle.z;
  float ring = clamp((1.25 - abs(radius - 8.0)) * handle.z + 0.5, 0.0, 1.0);
  float halo = 0.55 * (1.0 - smoothstep(1.0, 4.0, abs(radius - 8.0)));
  float fill = clamp((8.0 - radius) * handle.z + 0.5, 0.0, 1.0) * mix(0.3, 0.9, handle.w);
  pixel = mix(mix(vec4(0, 0, 0, halo), vec4(0.16, 0.5, 1, 1), fill), vec4(1), ring);
}
