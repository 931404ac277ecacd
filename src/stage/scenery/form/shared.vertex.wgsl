// shared.vertex.glsl is its twin, and says what these are.

struct Corner {
  place: vec3f,
  turn: mat3x3f,
  ray: vec3f,
};

fn towardsEye(place: vec3f) -> vec3f {
  return uniforms.formEye.xyz - place * uniforms.formEye.w;
}
