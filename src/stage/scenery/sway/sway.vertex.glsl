// Metres of bend and of flutter.
attribute vec2 sway;

Corner placeCorner(vec3 given) {
  return Corner(given + swayAt(given, sway.x, sway.y), mat3(1.0), vec3(0.0));
}
