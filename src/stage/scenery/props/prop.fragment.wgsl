// prop.fragment.glsl is its twin.
varying look: vec4f;

fn formSurface(given: Surface) -> Surface {
  if (isFadedOut(fragmentInputs.look.a)) { discard; }
  var surface = given;
  surface.albedo *= fragmentInputs.look.rgb;
  return surface;
}

fn foldNormal(normal: vec3f) -> vec2f {
  let onOctahedron = normal / dot(abs(normal), vec3f(1.0));
  let behind = (1.0 - abs(onOctahedron.yx)) * sign(onOctahedron.xy);
  return 0.5 + 0.5 * select(behind, onOctahedron.xy, normal.z >= 0.0);
}
