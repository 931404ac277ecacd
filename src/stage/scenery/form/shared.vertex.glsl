// What the vertex code of every form stands on.

struct Corner {
  vec3 place;
  // Turns the mesh's own normals and tangents.
  mat3 turn;
  // With FORM_RELIEF, how far the surface moves for a rise of 1.
  vec3 ray;
};

// Not of unit length.
vec3 towardsEye(vec3 place) {
  return formEye.xyz - place * formEye.w;
}
