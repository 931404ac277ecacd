attribute vec2 onPicture;

varying vec2 picturePlace;

Corner placeCorner(vec3 given) {
  picturePlace = onPicture;
  return Corner(given, mat3(1.0), vec3(0.0));
}
