// Shifts the picture where hot air lies in front of it.
var textureSampler: texture_2d<f32>;
var textureSamplerSampler: sampler;
// The shift, in its own pixels, and how much hot air there is.
var shifts: texture_2d<f32>;
var shiftsSampler: sampler;
varying vUV: vec2f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let air = textureSample(shifts, shiftsSampler, input.vUV).xyz;
  var shift = air.xy / vec2f(textureDimensions(shifts));
  // What has no hot air before it stands nearer, and must not be pulled in.
  shift *= smoothstep(0.2, 0.6, textureSample(shifts, shiftsSampler, input.vUV + shift).z / max(air.z, 1e-4));
  fragmentOutputs.color = textureSample(textureSampler, textureSamplerSampler, input.vUV + shift);
}
