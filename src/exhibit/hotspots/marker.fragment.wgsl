varying texel: vec2f;
varying opacity: f32;

var atlas: texture_2d<f32>;
var atlasSampler: sampler;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let color = textureSampleBias(atlas, atlasSampler, fragmentInputs.texel, -0.5);
  fragmentOutputs.color = vec4f(pow(color.rgb, vec3f(2.2)), color.a * fragmentInputs.opacity);
}
