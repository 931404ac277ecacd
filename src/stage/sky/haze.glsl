// The share of light that gets from `place` to `eye` through even haze and a layer of fog.
// `layer` is its density, its level and 1 / its thickness. Below its level it grows no denser.
float clearnessBetween(vec3 eye, vec3 place, float density, vec3 layer) {
  vec2 heights = (vec2(eye.y, place.y) - layer.y) * layer.z;
  vec2 thinning = exp(-max(heights, 0.0));
  vec2 integral = min(heights, 0.0) - thinning;
  float rise = heights.y - heights.x;
  float mean = abs(rise) < 0.01 ? thinning.x : (integral.y - integral.x) / rise;
  return exp(-(density + layer.x * mean) * distance(eye, place));
}
