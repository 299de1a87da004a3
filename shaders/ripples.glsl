uniform vec3 ripples;  // the longest wave's wave number, its steepness, and the phase of the slowest possible wave

// The slope of ten wave trains. Those too fine for the pixel are left out, and `lost` gains their variance.
vec2 rippleSlope(vec2 place, inout float lost) {
  place *= ripples.x;
  vec2 stepX = dFdx(place), stepY = dFdy(place);
  vec2 wave = vec2(0.94, 0.34);
  vec2 slope = vec2(0);
  float number = length(wave);
  float frequency = 64.0 * sqrt(number);
  for (float i = 0.0; i < 10.0; i++) {
    // On deep water, frequency goes with the root of the wave number. Whole multiples let the clock wrap round.
    float phase = dot(wave, place) - round(frequency) * ripples.z + i * i;
    float shown = 1.0 - smoothstep(0.7, 2.0, length(vec2(dot(wave, stepX), dot(wave, stepY))));
    slope += wave * (shown * cos(phase) / number);
    lost += (1.0 - shown) * 0.1 * ripples.y * ripples.y;
    // Each train shoves the next about, which hides the pattern.
    place += wave * (0.35 * sin(phase) / (number * number));
    wave = 1.21 * mat2(-0.737, 0.676, -0.676, -0.737) * wave;
    number *= 1.21;
    frequency *= 1.1;
  }
  return slope * (0.45 * ripples.y);
}
