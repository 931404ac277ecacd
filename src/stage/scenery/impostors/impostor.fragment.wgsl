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
varying viewNumbers: vec3f;
varying viewWeights: vec3f;

const SHARPNESS = -0.75;
const LEAST_WEIGHT = 0.02;
const RELIEF_STEP = 0.2;
const SHADOW_SETBACK = 0.1;

struct Blend {
  shape: vec4f,
  color: vec3f,
  glow: vec3f,
};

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
    if (shape.a > 0.5 && abs(depthOf(shape) - depth) < 0.6 * RELIEF_STEP) { return depthOf(shape); }
  }
#endif
  return depthOf(shapeAt(sheetPlace(cell, sight, 0.0), max(level, 2.0)));
}

fn addView(blend: ptr<function, Blend>, number: f32, sight: vec4f, weight: f32, level: f32) {
  if (weight < LEAST_WEIGHT) { return; }
  let row = floor((number + 0.5) / VIEWS_ACROSS);
  let cell = vec2f(number - row * VIEWS_ACROSS, row);
  let place = sheetPlace(cell, sight, depthAlong(cell, sight, level));
  (*blend).shape += weight * shapeAt(place, level);
  (*blend).color += weight * textureSampleLevel(colorSheet, colorSheetSampler, place, level).rgb;
#ifdef IMPOSTOR_GLOWS
  (*blend).glow += weight * textureSampleLevel(glowSheet, glowSheetSampler, place, level).rgb;
#endif
}

fn unfoldNormal(folded: vec2f, back: vec3f) -> vec3f {
  let across = 2.0 * folded - 1.0;
  let out = 1.0 - abs(across.x) - abs(across.y);
  let normal = vec3f(across + sign(across) * min(out, 0.0), out);
  let right = normalize(vec3f(back.z + 1e-6, 0.0, -back.x));
  return normalize(mat3x3f(right, cross(back, right), back) * normal);
}

fn formSurface(given: Surface) -> Surface {
  let numbers = fragmentInputs.viewNumbers;
  let weights = fragmentInputs.viewWeights;
  let texels = length(dpdx(fragmentInputs.firstSight.xy)) * uniforms.outline.z;
  let level = clamp(log2(texels) + SHARPNESS, 0.0, log2(uniforms.outline.z) - 1.0);
  if (isFadedOut(fragmentInputs.look.a)) { discard; }
  var blend = Blend(vec4f(0.0), vec3f(0.0), vec3f(0.0));
  addView(&blend, numbers.x, fragmentInputs.firstSight, weights.x, level);
  addView(&blend, numbers.y, fragmentInputs.secondSight, weights.y, level);
  addView(&blend, numbers.z, fragmentInputs.thirdSight, weights.z, level);
  let cover = max(blend.shape.a, 0.01);
  if (cover < 0.5 + min(0.3 * level, 0.8) * (pixelNoise() - 0.5)) { discard; }
  var rise = depthOf(blend.shape);
#ifdef SHADOW_PASS
  rise -= SHADOW_SETBACK;
#endif
  let normal = unfoldNormal(blend.shape.rg / cover, given.normal);
  return Surface(blend.color * fragmentInputs.look.rgb / cover, 1.0, normal, blend.glow / cover, rise);
}
