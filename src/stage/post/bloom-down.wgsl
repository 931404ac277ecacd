// Halves the picture with five bilinear taps (Bjorge's dual filter). The first level also keeps
// only what is brighter than white.
varying vUV: vec2f;

var textureSampler: texture_2d<f32>;
var textureSamplerSampler: sampler;

const THRESHOLD = 1.0;
const BRIGHTEST = 24.0;

fn tap(offset: vec2f) -> vec3f {
  let place = fragmentInputs.vUV + offset / vec2f(textureDimensions(textureSampler, 0));
  var color = textureSampleLevel(textureSampler, textureSamplerSampler, place, 0.0).rgb;
#ifdef FIRST_LEVEL
  color = clamp(color, vec3f(0.0), vec3f(BRIGHTEST));
  let peak = max(color.r, max(color.g, color.b));
  let excess = max(peak - THRESHOLD, 0.0);
  color *= excess * excess / ((excess + 0.5) * max(peak, THRESHOLD));
#endif
  return color;
}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  var sum = 4.0 * tap(vec2f(0.0)) + tap(vec2f(1.0, 1.0)) + tap(vec2f(-1.0, 1.0));
  sum += tap(vec2f(1.0, -1.0)) + tap(vec2f(-1.0, -1.0));
  fragmentOutputs.color = vec4f(sum / 8.0, 1.0);
}
