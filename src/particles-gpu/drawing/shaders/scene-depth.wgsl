var sceneDepth: texture_2d<f32>;

// Metres from the camera's plane to the scene, at a place on the screen from 0 to 1.
// The middle of a half-size pixel lies where four meet; the nudge always picks the same one.
fn sceneDepthAt(place: vec2f) -> f32 {
  let size = vec2i(textureDimensions(sceneDepth));
  let depth = abs(textureLoad(sceneDepth, clamp(vec2i(place * vec2f(size) - 0.25), vec2i(0), size - 1), 0).r);
  return select(depth, 1e6, depth == 0.0);
}
