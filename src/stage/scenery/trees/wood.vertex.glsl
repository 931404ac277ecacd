// Round the wood, for the slopes of its bark.
varying vec3 woodAround;

const float BARK_TILE_METRES = 1.6;

// `given` is the share of the way round, 0 at the ring before or 1 at its own, and the ring's number.
Corner placeCorner(vec3 given) {
  float own = copyMore.z + given.z;
  float number = own - (1.0 - given.y) * pointTexel(own, 2).w;
  vec4 point = pointTexel(number, 0);
  vec4 first = pointTexel(number, 1);
  vec3 second = pointTexel(number, 2).xyz;
  float angle = 6.2831853 * given.x;
  vec3 outwards = first.xyz * cos(angle) + second * sin(angle);
  mat3 turn = turnAboutY(copyMore.x);
  vec3 place = copyPlace.xyz + turn * (point.xyz + outwards * growthOf(number)) * copyPlace.w;
  place += swayAt(place, point.w, 0.0) * copyPlace.w;
  pointPlace = vec2(given.x, first.w / BARK_TILE_METRES);
  pointColor = pointTexel(number, 3).rgb;
  woodAround = turn * normalize(second * cos(angle) - first.xyz * sin(angle));
  turn[2] = turn * normalize(outwards);
  return Corner(place, turn, vec3(0.0));
}
