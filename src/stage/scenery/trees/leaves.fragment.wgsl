// leaves.fragment.glsl is its twin.
var leafAtlas: texture_2d<f32>;
var leafAtlasSampler: sampler;

varying pointColor: vec3f;
varying pointPlace: vec2f;

const CUTOFF = 0.38;

fn formSurface(given: Surface) -> Surface {
  let color = pictureColor(textureSample(leafAtlas, leafAtlasSampler, fragmentInputs.pointPlace));
  if (color.a < CUTOFF) { discard; }
  let albedo = color.rgb * fragmentInputs.pointColor;
  return Surface(albedo, 1.0, given.normal, albedo * uniforms.throughLeaves.rgb, 0.0);
}
