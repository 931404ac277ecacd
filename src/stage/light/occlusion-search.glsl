// Scalable ambient obscurance (McGuire, Mara and Luebke, 2012), on a spiral of taps that turns
// through a 4 by 4 tile of pixels. The blur averages one whole tile.
varying vec2 vUV;

uniform vec2 spread; // tangents of half the field of view
uniform highp sampler2D source; // camera-space Z, 0 for sky

const int TAPS = 8;
// The radius grows with distance, so that a hall gets shape as well as a cupboard.
const float NEAR_RADIUS_METRES = 0.6;
const float RADIUS_PER_METRE = 0.11;
const float WIDEST_RADIUS_METRES = 3.5;
const float WIDEST_SHARE_OF_VIEW = 0.16;
const float STRENGTH = 2.6;
const float GOLDEN_ANGLE = 2.39996;
const float SKY_METRES = 60000.0;

vec3 viewPoint(vec2 pixel, vec2 size) {
  vec2 texel = floor(clamp(pixel, vec2(0.0), size - 1.0));
  float depth = abs(texelFetch(source, ivec2(texel), 0).r);
  if (depth == 0.0) depth = SKY_METRES;
  return vec3(((texel + 0.5) / size * 2.0 - 1.0) * spread, -1.0) * depth;
}

// Of the two neighbours along an axis, the nearer in depth lies on the same surface.
vec3 alongSurface(vec3 centre, vec2 pixel, vec2 axis, vec2 size) {
  vec3 ahead = viewPoint(pixel + axis, size) - centre;
  vec3 behind = centre - viewPoint(pixel - axis, size);
  return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
  vec2 size = vec2(textureSize(source, 0));
  vec2 pixel = clamp(floor(vUV * size - 0.25), vec2(1.0), size - 2.0) + 0.5;
  vec3 centre = viewPoint(pixel, size);
  vec3 across = alongSurface(centre, pixel, vec2(1.0, 0.0), size);
  vec3 normal = normalize(cross(across, alongSurface(centre, pixel, vec2(0.0, 1.0), size)));

  ivec2 tile = ivec2(gl_FragCoord.xy) & 3;
  float phase = float((tile.x * 5 + tile.y * 12 + (tile.y & 1) * 2) & 15) / 16.0;
  float radius = min(NEAR_RADIUS_METRES - RADIUS_PER_METRE * centre.z, WIDEST_RADIUS_METRES);
  float share = min(radius / (-centre.z * 2.0 * spread.y), WIDEST_SHARE_OF_VIEW);
  float shade = 0.0;
  for (int tap = 0; tap < TAPS; tap++) {
    float angle = float(tap) * GOLDEN_ANGLE + phase * 6.2832;
    float reach = (float(tap) + 0.1 + fract(phase * 7.0)) / float(TAPS);
    vec2 step = vec2(cos(angle), sin(angle)) * (1.5 + reach * reach * share * size.y);
    vec3 offset = viewPoint(pixel + step, size) - centre;
    float distance2 = dot(offset, offset);
    float rise = (dot(offset, normal) + 0.002 * centre.z) * inversesqrt(distance2 + 1e-5);
    shade += max(rise - 0.1, 0.0) * max(1.0 - distance2 / (2.0 * radius * radius), 0.0);
  }
  gl_FragColor = vec4(max(1.0 - STRENGTH * shade / float(TAPS), 0.15), -centre.z, 0.0, 1.0);
}
