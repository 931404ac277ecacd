var sprites: texture_2d_array<f32>;
var spritesSampler: sampler;

varying spritePlace: vec2f;
flat varying spritePage: vec3f;
flat varying glow: vec3f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let page = input.spritePage;
  let texel = textureSampleLevel(sprites, spritesSampler, input.spritePlace, i32(page.x), page.y).rgb;
  let light = mix(texel.rrr, texel, page.z);
  fragmentOutputs.color = vec4f(input.glow * light * light, 0.0);
}
