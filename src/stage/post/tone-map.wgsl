// Adds the glow and maps radiance to the screen. The curve is straight up to the knee, so baked
// colours keep their look; above it each channel rolls off alone, so a flame whitens as it heats.
varying vUV: vec2f;

var textureSampler: texture_2d<f32>; // the glow
var textureSamplerSampler: sampler;
var radiance: texture_2d<f32>;
var radianceSampler: sampler;
uniform exposure: f32;

const GLOW = 0.55;
const KNEE = 0.7;
const SPILL = 0.06; // of an overexposed channel into the others

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let place = fragmentInputs.vUV;
  var color = textureSampleLevel(radiance, radianceSampler, place, 0.0).rgb;
  color += GLOW * textureSampleLevel(textureSampler, textureSamplerSampler, place, 0.0).rgb;
  color = clamp(color * uniforms.exposure, vec3f(0.0), vec3f(1000.0));
  color += SPILL * max(max(color.r, max(color.g, color.b)) - 1.5, 0.0);
  let over = max(color - KNEE, vec3f(0.0)) / (1.0 - KNEE);
  color = min(color, vec3f(KNEE)) + (1.0 - KNEE) * over / (1.0 + over);
  color = select(12.92 * color, 1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055, color > vec3f(0.0031308)); // sRGB
  // Half a level of noise hides the bands in a dark sky.
  let grain = fract(52.9829 * fract(dot(fragmentInputs.position.xy, vec2f(0.067111, 0.005837))));
  fragmentOutputs.color = vec4f(color + (grain - 0.5) / 255.0, 1.0);
}
