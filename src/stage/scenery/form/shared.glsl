// What both stages of every form stand on.

#ifdef FORM_RELIEF
// The z and w of the corner on the screen, and then of its ray.
varying vec4 reliefClip;
varying vec3 reliefRay;
#if defined(SHADOW0)
varying vec3 reliefFromLight;
#endif
#endif

mat3 turnAboutY(float angle) {
  return mat3(cos(angle), 0.0, -sin(angle), 0.0, 1.0, 0.0, sin(angle), 0.0, cos(angle));
}

// Right, up and back, with up as near to `up` as it can be.
mat3 frameFacing(vec3 back, vec3 up) {
  vec3 right = normalize(cross(up, back) + vec3(1e-6, 0.0, 0.0));
  return mat3(right, cross(back, right), back);
}
