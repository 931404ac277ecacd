// Doubles the coarser glow with a tent filter, and mixes in the level of its own size.
varying vUV: vec2f;

var textureSampler: texture_2d<f32>;
var textureSamplerSampler: sampler;
var finer: texture_2d<f32>;
var finerSampler: sampler;

const SPREAD = 0.62; // the coarser level's share

fn tap(offset: vec2f) -> vec3f {
  let place = fragmentInputs.vUV + offset / vec2f(textureDimensions(textureSampler, 0));
  return textureSampleLevel(textureSampler, textureSamplerSampler, place, 0.0).rgb;
}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let coarse = tap(vec2f(0.7, 0.7)) + tap(vec2f(-0.7, 0.7)) + tap(vec2f(0.7, -0.7)) + tap(vec2f(-0.7, -0.7));
  let fine = textureSampleLevel(finer, finerSampler, fragmentInputs.vUV, 0.0).rgb;
  fragmentOutputs.color = vec4f(mix(fine, coarse / 4.0, SPREAD), 1.0);
}
