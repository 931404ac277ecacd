varying uv: vec2f;

var picture: texture_2d<f32>;
var pictureSampler: sampler;
uniform tint: vec4f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let color = textureSample(picture, pictureSampler, fragmentInputs.uv);
  fragmentOutputs.color = vec4f(pow(color.rgb, vec3f(2.2)), color.a) * uniforms.tint;
}
