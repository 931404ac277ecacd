var sprites: texture_2d_array<f32>;
var spritesSampler: sampler;

varying spritePlaces: vec4f;
varying screenPlace: vec4f;
flat varying spritePages: vec4f;
flat varying glow: vec4f;
flat varying deepening: vec4f;
flat varying fades: vec3f;
varying litMiddle: vec3f;
varying litAlongX: vec3f;
varying litAlongY: vec3f;

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let pages = input.spritePages;
  var texel = textureSampleLevel(sprites, spritesSampler, input.spritePlaces.xy, i32(pages.x), pages.w);
  if (pages.z > 0.0) {
    texel = mix(texel, textureSampleLevel(sprites, spritesSampler, input.spritePlaces.zw, i32(pages.y), pages.w), pages.z);
  }
  let screen = input.screenPlace;
  var fade = smoothstep(input.fades.y, input.fades.z, screen.w);
  let gap = sceneDepthAt(0.5 * screen.xy / screen.z + 0.5) - screen.w;
  fade *= smoothstep(0.0, 1.0, gap * input.fades.x);
  let normal = (2.0 * texel.gb - 1.0) * (1.0 - input.deepening.w);

#ifdef SHIMMER
  fragmentOutputs.color = vec4f(normal * (texel.a * fade * input.glow.x), 0.0, 0.0);
#else
  let root = mix(texel.rrr, texel.rgb, input.deepening.w);
  let lit = max(input.litMiddle + input.litAlongX * normal.x + input.litAlongY * normal.y, vec3f(0.0));
  let color = input.glow.rgb * pow(max(root, vec3f(1e-6)), input.deepening.rgb) + lit * root * root;
  fragmentOutputs.color = vec4f(color, input.glow.a * texel.a) * fade;
#endif
}
