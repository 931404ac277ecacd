// wood.vertex.glsl is its twin.
varying woodAround: vec3f;

const BARK_TILE_METRES = 1.6;

fn placeCorner(given: vec3f) -> Corner {
  let size = vertexInputs.copyPlace.w;
  let own = vertexInputs.copyMore.z + given.z;
  let number = own - (1.0 - given.y) * pointTexel(own, 2).w;
  let point = pointTexel(number, 0);
  let first = pointTexel(number, 1);
  let second = pointTexel(number, 2).xyz;
  let angle = 6.2831853 * given.x;
  let outwards = first.xyz * cos(angle) + second * sin(angle);
  var turn = turnAboutY(vertexInputs.copyMore.x);
  var place = vertexInputs.copyPlace.xyz + turn * (point.xyz + outwards * growthOf(number)) * size;
  place += swayAt(place, point.w, 0.0) * size;
  vertexOutputs.pointPlace = vec2f(given.x, first.w / BARK_TILE_METRES);
  vertexOutputs.pointColor = pointTexel(number, 3).rgb;
  vertexOutputs.woodAround = turn * normalize(second * cos(angle) - first.xyz * sin(angle));
  turn[2] = turn * normalize(outwards);
  return Corner(place, turn, vec3f(0.0));
}
