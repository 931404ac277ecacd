// The views cover the upper half of an octahedron, which is laid out flat as a square grid.

vec2 cellOfView(float number) {
  float row = floor((number + 0.5) / VIEWS_ACROSS);
  return vec2(number - row * VIEWS_ACROSS, row);
}

// Right, up and back of the camera that takes a view, in the model's space.
mat3 frameOfView(vec2 cell) {
  vec2 onGrid = cell / (VIEWS_ACROSS - 1.0) - 0.5;
  vec2 level = vec2(onGrid.x + onGrid.y, onGrid.x - onGrid.y);
  vec3 back = vec3(level.x, 1.0 - abs(level.x) - abs(level.y), level.y);
  return frameFacing(normalize(back), vec3(0.0, 1.0, 0.0));
}

// Where a direction falls among the cells. It is whole only for a view's own direction.
vec2 gridPlaceOf(vec3 back) {
  vec2 level = back.xz / dot(abs(back), vec3(1.0));
  return (0.5 + 0.5 * vec2(level.x + level.y, level.x - level.y)) * (VIEWS_ACROSS - 1.0);
}
