// shared.glsl is its twin, and says what these are.

#ifdef FORM_RELIEF
varying reliefClip: vec4f;
varying reliefRay: vec3f;
#if defined(SHADOW0)
varying reliefFromLight: vec3f;
#endif
#endif

fn turnAboutY(angle: f32) -> mat3x3f {
  return mat3x3f(cos(angle), 0.0, -sin(angle), 0.0, 1.0, 0.0, sin(angle), 0.0, cos(angle));
}

fn frameFacing(back: vec3f, up: vec3f) -> mat3x3f {
  let right = normalize(cross(up, back) + vec3f(1e-6, 0.0, 0.0));
  return mat3x3f(right, cross(back, right), back);
}
