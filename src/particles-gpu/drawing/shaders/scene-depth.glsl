uniform highp sampler2D sceneDepth;

// Metres from the camera's plane to the scene, at a place on the screen from 0 to 1.
// The middle of a half-size pixel lies where four meet; the nudge always picks the same one.
float sceneDepthAt(vec2 place) {
  ivec2 size = textureSize(sceneDepth, 0);
  float depth = abs(texelFetch(sceneDepth, clamp(ivec2(place * vec2(size) - 0.25), ivec2(0), size - 1), 0).r);
  return depth == 0.0 ? 1e6 : depth;
}
