// Lays the half-size picture over the scene. Each pixel listens only to those of its four
// neighbours that saw the scene at its own depth, so fog does not spill over a silhouette.
uniform highp sampler2D picture;
varying vec2 vUV;

void main() {
  vec2 size = vec2(textureSize(picture, 0));
  vec2 place = vUV * size - 0.5;
  float depth = sceneDepthAt(vUV);
  vec4 sum = vec4(0.0);
  float weights = 0.0;
  for (int index = 0; index < 4; index++) {
    vec2 neighbour = floor(place) + vec2(index & 1, index >> 1);
    vec2 nearness = 1.0 - abs(place - neighbour);
    vec2 texel = clamp(neighbour, vec2(0.0), size - 1.0);
    float mismatch = abs(sceneDepthAt((texel + 0.5) / size) - depth) / depth;
    float weight = (nearness.x * nearness.y + 0.001) / (0.02 + mismatch * mismatch * 50.0);
    sum += texelFetch(picture, ivec2(texel), 0) * weight;
    weights += weight;
  }
  gl_FragColor = sum / weights;
}
