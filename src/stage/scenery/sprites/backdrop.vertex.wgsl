attribute onPicture: vec2f;

varying picturePlace: vec2f;

fn placeCorner(given: vec3f) -> Corner {
  vertexOutputs.picturePlace = vertexInputs.onPicture;
  return Corner(given, turnAboutY(0.0), vec3f(0.0));
}
