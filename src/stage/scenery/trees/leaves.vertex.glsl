// A leaf's tip flutters by this share of its length.
const float FLUTTER = 0.05;

// `given` is the corner of a square, and the square's number in the run.
Corner placeCorner(vec3 given) {
  float number = copyMore.z + given.z;
  vec4 point = pointTexel(number, 0);
  vec4 tip = pointTexel(number, 1);
  vec3 side = pointTexel(number, 2).xyz;
  vec3 offset = (side * given.x + tip.xyz * given.y) * growthOf(number) * copyMore.w;
  mat3 turn = turnAboutY(copyMore.x);
  vec3 place = copyPlace.xyz + turn * (point.xyz + offset) * copyPlace.w;
  float flutter = min(FLUTTER * length(tip.xyz), point.w) * (given.y + 1.0);
  place += swayAt(place, point.w, flutter) * copyPlace.w;
#ifdef SHADOW_PASS
  // Set back, so that a leaf is shaded by the others and not by itself.
  place -= formEye.xyz * 0.5 * length(tip.xyz) * copyMore.w * copyPlace.w;
#endif
  float row = floor((tip.w + 0.5) / leafPages.x);
  pointPlace = (vec2(tip.w - row * leafPages.x, row) + 0.5 + vec2(0.5, -0.5) * given.xy) / leafPages.x;
  pointColor = pointTexel(number, 3).rgb * copyLook.rgb;
  turn[2] = turn * pointTexel(number, 4).xyz;
  return Corner(place, turn, vec3(0.0));
}
