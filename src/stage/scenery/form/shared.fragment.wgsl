// shared.fragment.glsl is its twin, and says what these are.

struct Surface {
  albedo: vec3f,
  alpha: f32,
  normal: vec3f,
  glow: vec3f,
  rise: f32,
};

#ifdef FORM_RELIEF
fn reliefDepth(rise: f32) -> f32 {
  let clip = fragmentInputs.reliefClip.xy + rise * fragmentInputs.reliefClip.zw;
  return clip.x / clip.y;
}
#endif

fn pixelNoise() -> f32 {
  return fract(dot(floor(fragmentInputs.position.xy), vec2f(0.7548777, 0.5698403)));
}

fn isFadedOut(fade: f32) -> bool {
  return select((pixelNoise() < (1.0 + fade) * 1.001), (pixelNoise() >= fade * 1.001), fade >= 0.0);
}

fn pictureColor(texel: vec4f) -> vec4f {
  return vec4f(pow(texel.rgb / max(texel.a, 0.004), vec3f(2.2)), texel.a);
}
