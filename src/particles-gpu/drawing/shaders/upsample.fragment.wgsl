// Lays the half-size picture over the scene. Each pixel listens only to those of its four
// neighbours that saw the scene at its own depth, so fog does not spill over a silhouette.
var picture: texture_2d<f32>;
varying vUV: vec2f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let size = vec2f(textureDimensions(picture));
  let place = input.vUV * size - 0.5;
  let depth = sceneDepthAt(input.vUV);
  var sum = vec4f(0.0);
  var weights = 0.0;
  for (var index = 0; index < 4; index++) {
    let neighbour = floor(place) + vec2f(vec2i(index & 1, index >> 1));
    let nearness = 1.0 - abs(place - neighbour);
    let texel = clamp(neighbour, vec2f(0.0), size - 1.0);
    let mismatch = abs(sceneDepthAt((texel + 0.5) / size) - depth) / depth;
    let weight = (nearness.x * nearness.y + 0.001) / (0.02 + mismatch * mismatch * 50.0);
    sum += textureLoad(picture, vec2i(texel), 0) * weight;
    weights += weight;
  }
  fragmentOutputs.color = sum / weights;
}
