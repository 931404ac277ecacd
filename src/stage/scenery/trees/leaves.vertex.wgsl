// leaves.vertex.glsl is its twin.
const FLUTTER = 0.05;

fn placeCorner(given: vec3f) -> Corner {
  let more = vertexInputs.copyMore;
  let size = vertexInputs.copyPlace.w;
  let number = more.z + given.z;
  let point = pointTexel(number, 0);
  let tip = pointTexel(number, 1);
  let side = pointTexel(number, 2).xyz;
  let offset = (side * given.x + tip.xyz * given.y) * growthOf(number) * more.w;
  var turn = turnAboutY(more.x);
  var place = vertexInputs.copyPlace.xyz + turn * (point.xyz + offset) * size;
  let flutter = min(FLUTTER * length(tip.xyz), point.w) * (given.y + 1.0);
  place += swayAt(place, point.w, flutter) * size;
#ifdef SHADOW_PASS
  place -= uniforms.formEye.xyz * 0.5 * length(tip.xyz) * more.w * size;
#endif
  let pages = uniforms.leafPages.x;
  let row = floor((tip.w + 0.5) / pages);
  vertexOutputs.pointPlace = (vec2f(tip.w - row * pages, row) + 0.5 + vec2f(0.5, -0.5) * given.xy) / pages;
  vertexOutputs.pointColor = pointTexel(number, 3).rgb * vertexInputs.copyLook.rgb;
  turn[2] = turn * pointTexel(number, 4).xyz;
  return Corner(place, turn, vec3f(0.0));
}
