varying viewZ: vec2f;

#ifdef CUTOUT
var cutout: texture_2d<f32>;
var cutoutSampler: sampler;
uniform cutoutBelow: f32;
varying cutoutPlace: vec2f;
#endif

@fragment
fn main(input: FragmentInputs) -> FragmentOutputs {
#ifdef CUTOUT
  if (textureSample(cutout, cutoutSampler, fragmentInputs.cutoutPlace).a < uniforms.cutoutBelow) { discard; }
#endif
  let formed = formSurface(Surface(vec3f(1.0), 1.0, vec3f(0.0, 1.0, 0.0), vec3f(0.0), 0.0));
#ifdef FORM_RELIEF
  fragmentOutputs.fragDepth = reliefDepth(formed.rise);
#endif
  fragmentOutputs.color = vec4f(fragmentInputs.viewZ.x + formed.rise * fragmentInputs.viewZ.y, 0.0, 0.0, 1.0);
}
