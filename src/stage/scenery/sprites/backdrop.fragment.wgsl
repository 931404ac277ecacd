var picture: texture_2d<f32>;
var pictureSampler: sampler;

varying picturePlace: vec2f;

fn formSurface(given: Surface) -> Surface {
  let color = pictureColor(textureSample(picture, pictureSampler, fragmentInputs.picturePlace));
  if (color.a == 0.0) { discard; }
  let seen = mix(color.rgb * uniforms.backdropLight.rgb, uniforms.backdropHaze.rgb, uniforms.backdropHaze.a);
  return Surface(vec3f(0.0), color.a * uniforms.backdropLight.a, given.normal, seen, 0.0);
}
