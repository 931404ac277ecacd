// Halves the picture with five bilinear taps (Bjorge's dual filter). The first level also keeps
// only what is brighter than white.
varying vec2 vUV;

uniform sampler2D textureSampler;

const float THRESHOLD = 1.0;
const float BRIGHTEST = 24.0;

vec3 tap(vec2 offset) {
  vec3 color = textureLod(textureSampler, vUV + offset / vec2(textureSize(textureSampler, 0)), 0.0).rgb;
#ifdef FIRST_LEVEL
  color = clamp(color, 0.0, BRIGHTEST);
  float peak = max(color.r, max(color.g, color.b));
  float excess = max(peak - THRESHOLD, 0.0);
  color *= excess * excess / ((excess + 0.5) * max(peak, THRESHOLD));
#endif
  return color;
}

void main() {
  vec3 sum = 4.0 * tap(vec2(0.0)) + tap(vec2(1.0, 1.0)) + tap(vec2(-1.0, 1.0));
  sum += tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, -1.0));
  gl_FragColor = vec4(sum / 8.0, 1.0);
}
