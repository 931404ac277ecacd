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

// Light is stored as its square root. A grey sprite has it in red, and its normal in green and blue.
fn spriteAt(place: vec2f, page: f32) -> vec4f {
  let texel = textureSampleLevel(sprites, spritesSampler, place, i32(page), fragmentInputs.spritePages.w);
  return vec4f(texel.rgb * vec3f(texel.r, mix(vec2f(1.0), texel.gb, fragmentInputs.deepening.w)), texel.a);
}

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
  let pages = input.spritePages;
  var texel = spriteAt(input.spritePlaces.xy, pages.x);
  let screen = input.screenPlace;
  var fade = smoothstep(input.fades.y, input.fades.z, screen.w);
#ifdef LEAN
  // Nothing here is lit, so `litMiddle` holds only the haze.
  let color = (input.glow.rgb + input.litMiddle) * mix(texel.rrr, texel.rgb, input.deepening.w);
  fragmentOutputs.color = vec4f(color, input.glow.a * texel.a) * fade;
#else
  if (pages.z > 0.0) {
    texel = mix(texel, spriteAt(input.spritePlaces.zw, pages.y), pages.z);
  }
  if (input.fades.x > 0.0) {
    let gap = sceneDepthAt(0.5 * screen.xy / screen.z + 0.5) - screen.w;
    fade *= smoothstep(0.0, input.fades.x, gap);
  }
  let normal = (2.0 * texel.gb - 1.0) * (1.0 - input.deepening.w);

#ifdef SHIMMER
  fragmentOutputs.color = vec4f(normal, 1.0, 0.0) * (texel.a * fade * input.glow.x);
#else
  let light = mix(texel.rrr, texel.rgb, input.deepening.w);
  let lit = max(input.litMiddle + input.litAlongX * normal.x + input.litAlongY * normal.y, vec3f(0.0));
  var shine = light;
  if (input.deepening.r + input.deepening.g + input.deepening.b > 3.0) {
    shine = pow(max(light, vec3f(1e-9)), input.deepening.rgb);
  }
  let color = input.glow.rgb * shine + lit * light;
  fragmentOutputs.color = vec4f(color, input.glow.a * texel.a) * fade;
#endif
#endif
}
