// impostor.fragment.glsl is its twin, and says what these are.
var shapeSheet: texture_2d<f32>;
var shapeSheetSampler: sampler;
var colorSheet: texture_2d<f32>;
var colorSheetSampler: sampler;
#ifdef IMPOSTOR_GLOWS
var glowSheet: texture_2d<f32>;
var glowSheetSampler: sampler;
#endif

varying look: vec4f;
varying firstSight: vec4f;
varying secondSight: vec4f;
varying thirdSight: vec4f;
varying squareDepths: vec3f;
varying viewNumbers: vec3f;
varying viewWeights: vec4f;

const SHARPNESS = -1.25;
const CUTOFF = 0.5;
const RELIEF_STEP = 0.2;
const SHADOW_SETBACK = 0.1;

fn sheetPlace(cell: vec2f, sight: vec4f, depth: f32) -> vec2f {
  return (cell + 0.5 + 0.5 * clamp(sight.xy + sight.zw * depth, vec2f(-1.0), vec2f(1.0))) / VIEWS_ACROSS;
}

fn shapeAt(place: vec2f, level: f32) -> vec4f {
  return textureSampleLevel(shapeSheet, shapeSheetSampler, place, level);
}

fn depthOf(shape: vec4f) -> f32 {
  return (2.0 * shape.b - shape.a) / max(shape.a, 0.01);
}

fn depthAlong(cell: vec2f, sight: vec4f, level: f32) -> f32 {
#ifdef IMPOSTOR_MARCHES
  for (var depth = 1.0 - RELIEF_STEP; (depth > -0.5) && (level < 1.0); depth -= RELIEF_STEP) {
    let shape = shapeAt(sheetPlace(cell, sight, depth), level);
    if (shape.a > CUTOFF && abs(depthOf(shape) - depth) < 0.6 * RELIEF_STEP) { return depthOf(shape); }
  }
#endif
  return depthOf(shapeAt(sheetPlace(cell, sight, 0.0), max(level, 2.0)));
}

fn unfoldNormal(folded: vec2f) -> vec3f {
  let across = 2.0 * folded - 1.0;
  let out = 1.0 - abs(across.x) - abs(across.y);
  let normal = vec3f(across + sign(across) * min(out, 0.0), out);
  return normalize(normal);
}

fn formSurface(given: Surface) -> Surface {
  let weights = fragmentInputs.viewWeights;
  let texels = length(dpdx(fragmentInputs.firstSight.xy)) * uniforms.outline.z;
  let level = clamp(log2(texels) + SHARPNESS, 0.0, log2(uniforms.outline.z) - 1.0);
  if (isFadedOut(fragmentInputs.look.a)) { discard; }
  let choice = fract(dot(floor(fragmentInputs.position.xy), vec2f(0.381966, 0.723607)));
  var chosen = vec3f(step(choice, weights.x), 0.0, 1.0 - step(choice, 1.0 - weights.z));
  chosen.y = 1.0 - chosen.x - chosen.z;
  let sight = mat3x4f(fragmentInputs.firstSight, fragmentInputs.secondSight, fragmentInputs.thirdSight) * chosen;
  let cell = cellOfView(dot(fragmentInputs.viewNumbers, chosen));

  let place = sheetPlace(cell, sight, depthAlong(cell, sight, level));
  let shape = shapeAt(place, level);
  if (shape.a < CUTOFF) { discard; }
  let cover = max(shape.a, CUTOFF);
  let albedo = textureSampleLevel(colorSheet, colorSheetSampler, place, level).rgb * fragmentInputs.look.rgb / cover;
  var glow = vec3f(0.0);
#ifdef IMPOSTOR_GLOWS
  glow = textureSampleLevel(glowSheet, glowSheetSampler, place, level).rgb / cover;
#endif
  var rise = (depthOf(shape) - dot(fragmentInputs.squareDepths, chosen)) * length(vec3f(sight.zw, 1.0));
#ifdef SHADOW_PASS
  rise -= SHADOW_SETBACK;
#endif
  let normal = turnAboutY(weights.w) * (frameOfView(cell) * unfoldNormal(shape.rg / cover));
  return Surface(albedo, 1.0, normal, glow, rise);
}
