varying texel: vec2f;
varying opacity: f32;

var atlas: texture_2d<f32>;
var atlasSampler: sampler;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let color = textureSample(atlas, atlasSampler, fragmentInputs.texel);
  fragmentOutputs.color = vec4f(color.rgb, color.a * fragmentInputs.opacity);
}
