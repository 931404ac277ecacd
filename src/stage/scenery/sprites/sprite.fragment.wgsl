var picture: texture_2d<f32>;
var pictureSampler: sampler;

varying look: vec4f;
varying picturePlace: vec2f;

fn formSurface(given: Surface) -> Surface {
  var color = pictureColor(textureSample(picture, pictureSampler, fragmentInputs.picturePlace)) * fragmentInputs.look;
#ifdef SPRITE_IS_CUT_OUT
  if (color.a < 0.5) { discard; }
  color.a = 1.0;
#endif
  let glow = uniforms.spriteShape.w;
  return Surface(select(color.rgb, vec3f(0.0), glow > 0.0), color.a, given.normal, color.rgb * glow, 0.0);
}
