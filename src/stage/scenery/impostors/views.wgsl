// views.glsl is its twin.

fn cellOfView(number: f32) -> vec2f {
  let row = floor((number + 0.5) / VIEWS_ACROSS);
  return vec2f(number - row * VIEWS_ACROSS, row);
}

fn frameOfView(cell: vec2f) -> mat3x3f {
  let onGrid = cell / (VIEWS_ACROSS - 1.0) - 0.5;
  let level = vec2f(onGrid.x + onGrid.y, onGrid.x - onGrid.y);
  let back = vec3f(level.x, 1.0 - abs(level.x) - abs(level.y), level.y);
  return frameFacing(normalize(back), vec3f(0.0, 1.0, 0.0));
}

fn gridPlaceOf(back: vec3f) -> vec2f {
  let level = back.xz / dot(abs(back), vec3f(1.0));
  return (0.5 + 0.5 * vec2f(level.x + level.y, level.x - level.y)) * (VIEWS_ACROSS - 1.0);
}
