attribute vec2 sway;
attribute vec4 copyPlace;
attribute vec4 copyLook;
attribute vec4 copyMore;

// Tint and fade.
varying vec4 look;

// Each instance is turned to show one view, and stands in that view's cell of the sheet.
Corner placeOnSheet(vec3 given) {
  vec2 cell = cellOfView(float(gl_InstanceID));
  mat3 turn = transpose(frameOfView(cell));
  vec3 inCell = turn * (given - sheetSphere.xyz) / sheetSphere.w;
  look = vec4(1.0);
  return Corner(inCell + vec3(2.0 * cell + 1.0 - VIEWS_ACROSS, 0.0), turn, vec3(0.0));
}

Corner placeCorner(vec3 given) {
  if (sheet.x > 0.0) return placeOnSheet(given);
  mat3 turn = turnAboutY(copyMore.x);
  vec3 place = copyPlace.xyz + turn * given * copyPlace.w;
  if (sway.x > 0.0) place += swayAt(place, sway.x * copyPlace.w, sway.y);
  look = copyLook;
  return Corner(place, turn, vec3(0.0));
}
