// Shifts the picture where hot air lies in front of it.
uniform sampler2D textureSampler;
// In its own pixels.
uniform sampler2D shifts;
varying vec2 vUV;

void main() {
  vec2 shift = texture(shifts, vUV).xy / vec2(textureSize(shifts, 0));
  gl_FragColor = texture(textureSampler, vUV + shift);
}
