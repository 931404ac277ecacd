// Shifts the picture where hot air lies in front of it.
var textureSampler: texture_2d<f32>;
var textureSamplerSampler: sampler;
// In its own pixels.
var shifts: texture_2d<f32>;
var shiftsSampler: sampler;
varying vUV: vec2f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let shift = textureSample(shifts, shiftsSampler, input.vUV).xy / vec2f(textureDimensions(shifts));
  fragmentOutputs.color = textureSample(textureSampler, textureSamplerSampler, input.vUV + shift);
}
