varying vec4 look;

Surface formSurface(Surface given) {
  if (isFadedOut(look.a)) discard;
  given.albedo *= look.rgb;
  return given;
}

// Lays the sphere of directions out on a square from 0 to 1, with +Z in the middle.
vec2 foldNormal(vec3 normal) {
  vec3 onOctahedron = normal / dot(abs(normal), vec3(1.0));
  vec2 behind = (1.0 - abs(onOctahedron.yx)) * sign(onOctahedron.xy);
  return 0.5 + 0.5 * (normal.z >= 0.0 ? onOctahedron.xy : behind);
}
