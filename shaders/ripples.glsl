uniform vec3 ripples;  // the longest waves to a unit, their steepness, and how much of the clock's round has passed

// As a sine of turns, from two parabolas.
vec4 swell(vec4 turns) {
  turns = fract(turns) - 0.5;
  return turns * (8.0 - 16.0 * abs(turns));
}

// The slope of four wave trains. Those too fine for the pixel are left out, and `lost` counts them.
vec2 slopeOfTrains(vec2 place, vec3 pixelSquared, vec4 east, vec4 north, vec4 numbers, vec4 frequencies, inout float lost) {
  vec4 alongX = east * numbers, alongY = north * numbers;
  vec4 faded = clamp(mat3x4(alongX * alongX, 2.0 * alongX * alongY, alongY * alongY) * pixelSquared - 0.14, 0.0, 1.0);
  lost += dot(faded, vec4(1));
  vec4 slopes = (1.0 - faded) * swell(place.x * alongX + place.y * alongY - frequencies * ripples.z + north);
  return vec2(dot(slopes, east), dot(slopes, north));
}

// Each train is 1.28 times as fine as the last, and turned by the golden angle. On deep water, frequency goes with the
// root of the wave number; whole multiples let the clock wrap round. `variance` gains that of what is left out.
vec2 rippleSlope(vec2 place, inout float variance) {
  place *= ripples.x;
  vec2 stepX = dFdx(place), stepY = dFdy(place);
  vec3 pixelSquared = 13.6 * (stepX.xxy * stepX.xyy + stepY.xxy * stepY.xyy);
  float lost = 0.0;
  // A slow drift shoves the long trains about, and they the short ones, which hides the pattern.
  place += 0.15 * swell(vec4(place * mat2(0.17, 0.29, -0.37, 0.13), 0, 0)).xy;
  vec2 slope = slopeOfTrains(place, pixelSquared, vec4(0.94, -0.92, 0.42, 0.3), vec4(0.34, 0.38, -0.91, 0.95),
                             vec4(1, 1.28, 1.64, 2.1), vec4(64, 72, 82, 93), lost);
  slope += slopeOfTrains(place + 0.04 * slope, pixelSquared, vec4(-0.87, 0.98, -0.57, -0.13), vec4(-0.5, -0.21, 0.82, -0.99),
                         vec4(2.68, 3.44, 4.4, 5.63), vec4(105, 119, 134, 152), lost);
  variance += 0.125 * lost * ripples.y * ripples.y;
  return slope * (0.49 * ripples.y);
}
