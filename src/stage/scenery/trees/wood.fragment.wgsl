// wood.fragment.glsl is its twin.
var bark: texture_2d<f32>;
var barkSampler: sampler;

varying pointColor: vec3f;
varying pointPlace: vec2f;
varying woodAround: vec3f;

fn formSurface(given: Surface) -> Surface {
  let furrow = textureSample(bark, barkSampler, fragmentInputs.pointPlace).rg;
  let normal = normalize(given.normal + fragmentInputs.woodAround * (furrow.g - 0.5));
  return Surface(fragmentInputs.pointColor * furrow.r * 1.4, 1.0, normal, vec3f(0.0), 0.0);
}
