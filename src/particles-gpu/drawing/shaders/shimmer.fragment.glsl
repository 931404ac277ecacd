// Shifts the picture where hot air lies in front of it.
uniform sampler2D textureSampler;
// The shift, in its own pixels, and how much hot air there is.
uniform sampler2D shifts;
varying vec2 vUV;

void main() {
  vec3 air = texture(shifts, vUV).xyz;
  vec2 shift = air.xy / vec2(textureSize(shifts, 0));
  // What has no hot air before it stands nearer, and must not be pulled in.
  shift *= smoothstep(0.2, 0.6, texture(shifts, vUV + shift).z / max(air.z, 1e-4));
  gl_FragColor = texture(textureSampler, vUV + shift);
}
