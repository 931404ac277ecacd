// The share of light that gets from `place` to `eye` through even haze and a layer of fog.
// `layer` is its density, its level and 1 / its thickness. Below its level it grows no denser.
fn clearnessBetween(eye: vec3f, place: vec3f, density: f32, layer: vec3f) -> f32 {
  let heights = (vec2f(eye.y, place.y) - layer.y) * layer.z;
  let thinning = exp(-max(heights, vec2f(0.0)));
  let integral = min(heights, vec2f(0.0)) - thinning;
  let rise = heights.y - heights.x;
  let mean = select((integral.y - integral.x) / rise, thinning.x, abs(rise) < 0.01);
  return exp(-(density + layer.x * mean) * distance(eye, place));
}
