// Doubles the coarser glow with a tent filter, and mixes in the level of its own size.
varying vec2 vUV;

uniform sampler2D textureSampler;
uniform sampler2D finer;

const float SPREAD = 0.62; // the coarser level's share

vec3 tap(vec2 offset) {
  return textureLod(textureSampler, vUV + offset / vec2(textureSize(textureSampler, 0)), 0.0).rgb;
}

void main() {
  vec3 coarse = tap(vec2(0.7, 0.7)) + tap(vec2(-0.7, 0.7)) + tap(vec2(0.7, -0.7)) + tap(vec2(-0.7, -0.7));
  gl_FragColor = vec4(mix(textureLod(finer, vUV, 0.0).rgb, coarse / 4.0, SPREAD), 1.0);
}
