// `spriteShape` is width, height, pivot and glow. `spriteMode` is the billboard, as numbered below,
// 1 where it turns to the viewpoint, and the share of a frame that one texel is, across and down.
// `spriteFrames` is columns, rows and the frames played.
attribute vec4 copyPlace;
attribute vec4 copyLook;
attribute vec4 copyMore;

varying vec4 look;
varying vec2 picturePlace;

const float SCREEN = 0.0;
const float AXIAL = 2.0;
const float FIXED = 3.0;

// Water reflects the sprite as the camera sees it, but its shadow does not turn with the visitor.
mat3 spriteFrame() {
#ifdef SHADOW_PASS
  vec3 back = formEye.xyz;
  vec3 up = spriteAxis.xyz;
#else
  vec3 back = spriteMode.y > 0.0 ? normalize(cameraPlace.xyz - copyPlace.xyz) : cameraBack.xyz;
  vec3 up = spriteMode.x == SCREEN ? cameraUp.xyz : spriteAxis.xyz;
#endif
  if (spriteMode.x == FIXED) back = turnAboutY(copyMore.x) * vec3(0.0, 0.0, -1.0);
  // One that lies along its heading faces the sky.
  if (spriteMode.x >= AXIAL) back = normalize(back - up * dot(back, up) + vec3(0.0, 1e-4, 1e-6));
  return frameFacing(back, up);
}

Corner placeCorner(vec3 given) {
  mat3 frame = spriteFrame();
  vec2 halfSize = 0.5 * spriteShape.xy * copyPlace.w;
  vec3 place = copyPlace.xyz + frame * vec3((given.xy - vec2(0.0, spriteShape.z)) * halfSize, 0.0);
#ifdef SHADOW_PASS
  // Set back, so that it does not fall across the sprite itself.
  if (spriteMode.x != FIXED) place -= formEye.xyz * halfSize.x;
#endif
  float shown = floor(mod(spriteFrames.z + copyMore.y, spriteFrames.x * spriteFrames.y));
  float row = floor((shown + 0.5) / spriteFrames.x);
  vec2 inFrame = 0.5 + vec2(0.5, -0.5) * given.xy * (1.0 - spriteMode.zw);
  picturePlace = (vec2(shown - row * spriteFrames.x, row) + inFrame) / spriteFrames.xy;
  look = copyLook;
  // Lit as if it leant back, it catches the sky and does not darken as the visitor walks round it.
  frame[2] = frame[2] * sign(dot(frame[2], towardsEye(place))) + vec3(0.0, 1.2, 0.0);
  return Corner(place, frame, vec3(0.0));
}
