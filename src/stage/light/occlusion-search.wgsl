// Scalable ambient obscurance (McGuire, Mara and Luebke, 2012), on a spiral of taps that turns
// through a 4 by 4 tile of pixels. The blur averages one whole tile.
varying vUV: vec2f;

uniform spread: vec2f; // tangents of half the field of view
var source: texture_2d<f32>; // camera-space Z, 0 for sky

const TAPS = 8;
// The radius grows with distance, so that a hall gets shape as well as a cupboard.
const NEAR_RADIUS_METRES = 0.6;
const RADIUS_PER_METRE = 0.11;
const WIDEST_RADIUS_METRES = 3.5;
const WIDEST_SHARE_OF_VIEW = 0.16;
const STRENGTH = 2.6;
const GOLDEN_ANGLE = 2.39996;
const SKY_METRES = 60000.0;

fn viewPoint(pixel: vec2f, size: vec2f) -> vec3f {
  let texel = floor(clamp(pixel, vec2f(0.0), size - 1.0));
  var depth = abs(textureLoad(source, vec2i(texel), 0).r);
  if (depth == 0.0) { depth = SKY_METRES; }
  return vec3f(((texel + 0.5) / size * 2.0 - 1.0) * uniforms.spread, -1.0) * depth;
}

// Of the two neighbours along an axis, the nearer in depth lies on the same surface.
fn alongSurface(centre: vec3f, pixel: vec2f, axis: vec2f, size: vec2f) -> vec3f {
  let ahead = viewPoint(pixel + axis, size) - centre;
  let behind = centre - viewPoint(pixel - axis, size);
  return select(behind, ahead, abs(ahead.z) < abs(behind.z));
}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let size = vec2f(textureDimensions(source, 0));
  let pixel = clamp(floor(fragmentInputs.vUV * size - 0.25), vec2f(1.0), size - 2.0) + 0.5;
  let centre = viewPoint(pixel, size);
  let across = alongSurface(centre, pixel, vec2f(1.0, 0.0), size);
  let normal = normalize(cross(across, alongSurface(centre, pixel, vec2f(0.0, 1.0), size)));

  let tile = vec2i(fragmentInputs.position.xy) & vec2i(3);
  let phase = f32((tile.x * 5 + tile.y * 12 + (tile.y & 1) * 2) & 15) / 16.0;
  let radius = min(NEAR_RADIUS_METRES - RADIUS_PER_METRE * centre.z, WIDEST_RADIUS_METRES);
  let share = min(radius / (-centre.z * 2.0 * uniforms.spread.y), WIDEST_SHARE_OF_VIEW);
  var shade = 0.0;
  for (var tap = 0; tap < TAPS; tap++) {
    let angle = f32(tap) * GOLDEN_ANGLE + phase * 6.2832;
    let reach = (f32(tap) + 0.1 + fract(phase * 7.0)) / f32(TAPS);
    let step = vec2f(cos(angle), sin(angle)) * (1.5 + reach * reach * share * size.y);
    let offset = viewPoint(pixel + step, size) - centre;
    let distance2 = dot(offset, offset);
    let rise = (dot(offset, normal) + 0.002 * centre.z) * inverseSqrt(distance2 + 1e-5);
    shade += max(rise - 0.1, 0.0) * max(1.0 - distance2 / (2.0 * radius * radius), 0.0);
  }
  fragmentOutputs.color = vec4f(max(1.0 - STRENGTH * shade / f32(TAPS), 0.15), -centre.z, 0.0, 1.0);
}
