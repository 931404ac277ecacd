// sprite.vertex.glsl is its twin, and says what these are.
attribute copyPlace: vec4f;
attribute copyLook: vec4f;
attribute copyMore: vec4f;

varying look: vec4f;
varying picturePlace: vec2f;

const SCREEN = 0.0;
const AXIAL = 2.0;
const FIXED = 3.0;

fn spriteFrame() -> mat3x3f {
  let mode = uniforms.spriteMode;
#ifdef SHADOW_PASS
  var back = uniforms.formEye.xyz;
  let up = uniforms.spriteAxis.xyz;
#else
  var back = select(uniforms.cameraBack.xyz, normalize(uniforms.cameraPlace.xyz - vertexInputs.copyPlace.xyz), mode.y > 0.0);
  let up = select(uniforms.spriteAxis.xyz, uniforms.cameraUp.xyz, mode.x == SCREEN);
#endif
  if (mode.x == FIXED) { back = turnAboutY(vertexInputs.copyMore.x) * vec3f(0.0, 0.0, -1.0); }
  if (mode.x >= AXIAL) { back = normalize(back - up * dot(back, up) + vec3f(0.0, 1e-4, 1e-6)); }
  return frameFacing(back, up);
}

fn placeCorner(given: vec3f) -> Corner {
  let shape = uniforms.spriteShape;
  let frames = uniforms.spriteFrames;
  var frame = spriteFrame();
  let halfSize = 0.5 * shape.xy * vertexInputs.copyPlace.w;
  var place = vertexInputs.copyPlace.xyz + frame * vec3f((given.xy - vec2f(0.0, shape.z)) * halfSize, 0.0);
#ifdef SHADOW_PASS
  if (uniforms.spriteMode.x != FIXED) { place -= uniforms.formEye.xyz * halfSize.x; }
#endif
  let shown = floor((frames.z + vertexInputs.copyMore.y) % (frames.x * frames.y));
  let row = floor((shown + 0.5) / frames.x);
  let inFrame = 0.5 + vec2f(0.5, -0.5) * given.xy * (1.0 - uniforms.spriteMode.zw);
  vertexOutputs.picturePlace = (vec2f(shown - row * frames.x, row) + inFrame) / frames.xy;
  vertexOutputs.look = vertexInputs.copyLook;
  frame[2] = frame[2] * sign(dot(frame[2], towardsEye(place))) + vec3f(0.0, 1.2, 0.0);
  return Corner(place, frame, vec3f(0.0));
}
