// Each pixel picks one of the three nearest views, as often as its weight says, and finds where the
// line of sight meets the model in it. Blending the three would cost thrice as much, and blur.
// Every sheet is multiplied by how much of a texel the model covers, which is in alpha.
uniform sampler2D shapeSheet;
uniform sampler2D colorSheet;
#ifdef IMPOSTOR_GLOWS
uniform sampler2D glowSheet;
#endif

varying vec4 look;
varying vec4 firstSight;
varying vec4 secondSight;
varying vec4 thirdSight;
varying vec3 squareDepths;
varying vec3 viewNumbers;
varying vec4 viewWeights;

// Below 0 it reads finer mip levels, in which normals are not yet flat, nor twigs too faint to show.
const float SHARPNESS = -1.25;
const float CUTOFF = 0.5;
const float RELIEF_STEP = 0.2;
// Its shadow is cast from this many radii deeper, so that it does not speckle itself.
const float SHADOW_SETBACK = 0.1;

vec2 sheetPlace(vec2 cell, vec4 sight, float depth) {
  return (cell + 0.5 + 0.5 * clamp(sight.xy + sight.zw * depth, -1.0, 1.0)) / VIEWS_ACROSS;
}

// From -1 at the back of the sphere to 1 at its front, and 0 where there is nothing.
float depthOf(vec4 shape) {
  return (2.0 * shape.b - shape.a) / max(shape.a, 0.01);
}

float depthAlong(vec2 cell, vec4 sight, float level) {
#ifdef IMPOSTOR_MARCHES
  // Relief: step along the line from the front, to the first surface that it passes through.
  for (float depth = 1.0 - RELIEF_STEP; depth > -0.5 && level < 1.0; depth -= RELIEF_STEP) {
    vec4 shape = textureLod(shapeSheet, sheetPlace(cell, sight, depth), level);
    if (shape.a > CUTOFF && abs(depthOf(shape) - depth) < 0.6 * RELIEF_STEP) return depthOf(shape);
  }
#endif
  // One step, by a blurred depth that reaches a little past the outline.
  return depthOf(textureLod(shapeSheet, sheetPlace(cell, sight, 0.0), max(level, 2.0)));
}

// Undoes prop.fragment.glsl's foldNormal.
vec3 unfoldNormal(vec2 folded) {
  vec3 normal = vec3(2.0 * folded - 1.0, 0.0);
  normal.z = 1.0 - abs(normal.x) - abs(normal.y);
  normal.xy += sign(normal.xy) * min(normal.z, 0.0);
  return normalize(normal);
}

Surface formSurface(Surface given) {
  float texels = length(dFdx(firstSight.xy)) * outline.z;
  float level = clamp(log2(texels) + SHARPNESS, 0.0, log2(outline.z) - 1.0);
  if (isFadedOut(look.a)) discard;
  // This noise is unrelated to the fade's, which would otherwise keep only one view's pixels.
  float choice = fract(dot(floor(gl_FragCoord.xy), vec2(0.381966, 0.723607)));
  vec3 chosen = vec3(step(choice, viewWeights.x), 0.0, 1.0 - step(choice, 1.0 - viewWeights.z));
  chosen.y = 1.0 - chosen.x - chosen.z;
  vec4 sight = mat3x4(firstSight, secondSight, thirdSight) * chosen;
  vec2 cell = cellOfView(dot(viewNumbers, chosen));

  vec2 place = sheetPlace(cell, sight, depthAlong(cell, sight, level));
  vec4 shape = textureLod(shapeSheet, place, level);
  if (shape.a < CUTOFF) discard;
  float cover = max(shape.a, CUTOFF);
  vec3 albedo = textureLod(colorSheet, place, level).rgb * look.rgb / cover;
  vec3 glow = vec3(0.0);
#ifdef IMPOSTOR_GLOWS
  glow = textureLod(glowSheet, place, level).rgb / cover;
#endif
  float rise = (depthOf(shape) - dot(squareDepths, chosen)) * length(vec3(sight.zw, 1.0));
#ifdef SHADOW_PASS
  rise -= SHADOW_SETBACK;
#endif
  vec3 normal = turnAboutY(viewWeights.w) * (frameOfView(cell) * unfoldNormal(shape.rg / cover));
  return Surface(albedo, 1.0, normal, glow, rise);
}
