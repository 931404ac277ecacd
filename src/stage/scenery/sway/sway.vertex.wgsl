// Metres of bend and of flutter.
attribute sway: vec2f;

fn placeCorner(given: vec3f) -> Corner {
  return Corner(given + swayAt(given, vertexInputs.sway.x, vertexInputs.sway.y), turnAboutY(0.0), vec3f(0.0));
}
