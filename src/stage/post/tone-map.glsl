// Adds the glow and maps radiance to the screen. The curve is straight up to the knee, so baked
// colours keep their look; above it each channel rolls off alone, so a flame whitens as it heats.
varying vec2 vUV;

uniform sampler2D textureSampler; // the glow
uniform sampler2D radiance;
uniform float exposure;

const float GLOW = 0.55;
const float KNEE = 0.7;
const float SPILL = 0.06; // of an overexposed channel into the others

void main() {
  vec3 color = textureLod(radiance, vUV, 0.0).rgb + GLOW * textureLod(textureSampler, vUV, 0.0).rgb;
  color = clamp(color * exposure, 0.0, 1000.0);
  color += SPILL * max(max(color.r, max(color.g, color.b)) - 1.5, 0.0);
  vec3 over = max(color - KNEE, 0.0) / (1.0 - KNEE);
  color = min(color, KNEE) + (1.0 - KNEE) * over / (1.0 + over);
  color = mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color)); // sRGB
  // Half a level of noise hides the bands in a dark sky.
  float grain = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.067111, 0.005837))));
  gl_FragColor = vec4(color + (grain - 0.5) / 255.0, 1.0);
}
